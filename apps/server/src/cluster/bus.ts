export interface BusEvents {
  /** It can be used now. */
  up(): void;
  heard(topic: string, message: string): void;
  /** It failed or ended. */
  down(error: unknown): void;
}

/** One connection to whatever carries messages between servers. It is never reopened: the server dials again. */
export interface Bus {
  subscribe(topic: string): Promise<unknown>;
  unsubscribe(topic: string): Promise<unknown>;
  /** Answers with the number of servers that it reached, this one included. */
  publish(topic: string, message: string): Promise<number>;
  close(): void;
}

export type DialBus = (events: BusEvents) => Bus;

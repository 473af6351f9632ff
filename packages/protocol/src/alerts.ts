/** What a push tells a device. It holds no secret, and no sentence: the device has those, in its own language. */
export type Alert = Occasion & {
  /** The room's code. */
  room: string;
  /** The name of the room, or else of its game. */
  title: string;
  /** The server's address, for a device that subscribed through a tunnel whose address may have changed since. */
  url?: string;
};

export type Occasion =
  | { kind: 'turn' | 'nudge' | 'match' | 'round' | 'covered' }
  /** The turn clock runs out at this time, in milliseconds since 1970. */
  | { kind: 'reminder'; due: number }
  /** The last alert about this room no longer holds. */
  | { kind: 'clear' };

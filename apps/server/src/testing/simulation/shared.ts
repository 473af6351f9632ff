// What the simulated servers share besides their rooms: stand-ins for Redis and for PostgreSQL's list of servers.
import type { BusEvents, DialBus } from '../../cluster/bus.ts';
import type { Roll } from '../../store/store.ts';
import type { SleepyMachine } from './machine.ts';

const LATENCY_MS = 5;

interface Client {
  machine: SleepyMachine;
  events: BusEvents;
  topics: Set<string>;
}

export class SimulatedRedis {
  readonly #clients = new Set<Client>();
  readonly #cutUntil = new Map<SleepyMachine, number>();

  /** The machine's connections are left half open for good, and new ones get no answer for this long. */
  partition(machine: SleepyMachine, ms: number): void {
    this.#cutUntil.set(machine, machine.now() + ms);
    for (const client of this.#clients) if (client.machine === machine) this.#clients.delete(client);
  }

  dialFrom(machine: SleepyMachine): DialBus {
    return (events) => {
      const client = { machine, events, topics: new Set<string>() };
      if (machine.now() >= (this.#cutUntil.get(machine) ?? 0)) this.#clients.add(client);
      const ask = <Answer>(work: () => Answer): Promise<Answer> =>
        new Promise((answer) => this.#clients.has(client) && answer(work()));
      void ask(() => machine.after(LATENCY_MS, events.up));
      return {
        subscribe: (topic) => ask(() => client.topics.add(topic)),
        unsubscribe: (topic) => ask(() => client.topics.delete(topic)),
        publish: (topic, message) => ask(() => this.#deliver(topic, message)),
        close: () => void this.#clients.delete(client),
      };
    };
  }

  #deliver(topic: string, message: string): number {
    const hearers = [...this.#clients].filter(({ topics }) => topics.has(topic));
    for (const hearer of hearers)
      hearer.machine.after(
        LATENCY_MS,
        () => this.#clients.has(hearer) && hearer.events.heard(topic, message),
      );
    return hearers.length;
  }
}

export function simulatedRoll(): Roll {
  const counts = new Map<string, number>();
  return {
    async beat(id) {
      counts.set(id, (counts.get(id) ?? 0) + 1);
      return new Map([...counts].filter(([other]) => other !== id));
    },
    compareGames: async () => [],
    strikeOff: async (id) => void counts.delete(id),
  };
}

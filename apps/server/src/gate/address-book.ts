import { LIMITS, type Failure } from '@tableside/protocol';
import { failure } from '../platform/problems.ts';
import type { Settings } from '../platform/settings.ts';
import type { Identity } from '../rooms/live/connection.ts';
import type { LiveRoom } from '../rooms/live/live-room.ts';
import { isPlaying, playingPeople } from '../rooms/model/state.ts';

interface Caller {
  /** None for a tournament's socket. */
  room?: LiveRoom;
  identity: Identity | null;
  address: string;
}

/** The sockets that each address has open, and the limits on what they hold at once. */
export class AddressBook {
  readonly #byAddress = new Map<string, Set<Caller>>();
  readonly #limited: boolean;

  constructor({ RATE_LIMIT }: Settings) {
    this.#limited = RATE_LIMIT;
  }

  /** Lists a socket, until the returned function is called. */
  add(caller: Caller): () => void {
    if (!this.#limited) return () => undefined;
    const callers = this.#byAddress.get(caller.address) ?? new Set();
    this.#byAddress.set(caller.address, callers.add(caller));
    return () => {
      callers.delete(caller);
      if (callers.size === 0) this.#byAddress.delete(caller.address);
    };
  }

  watcherFault(address: string): Failure | undefined {
    const limit = LIMITS.anonymousPerAddress;
    const watchers = this.#callersAt(address).filter(({ identity }) => !identity);
    return watchers.length < limit ? undefined : failure('too-many-watchers', { limit });
  }

  /** Bots play only while a member is connected, so it is a member's socket that keeps their table going. */
  botTableFault(address: string): Failure | undefined {
    const limit = LIMITS.botTablesPerAddress;
    const rooms = new Set(
      this.#callersAt(address).flatMap(({ identity, room }) => (identity && room ? [room] : [])),
    );
    const tables = [...rooms].filter(
      ({ state }) => !state.room.tournament && isPlaying(state) && playingPeople(state.room).length === 0,
    );
    return tables.length < limit ? undefined : failure('too-many-bot-tables', { limit });
  }

  #callersAt(address: string): Caller[] {
    return [...(this.#byAddress.get(address) ?? [])];
  }
}

import type { RoomSummary } from '@tableside/protocol';
import { api } from '../../platform/router.svelte.ts';
import { allVisits, asMember, forget, type Visit } from '../../platform/storage/visits.ts';

/** Each room that is asked after has to be loaded, and each that is gone counts as a guess at a code. */
const MOST_ASKED = 30;
const MOST_MISSING = 5;

export interface KnownRoom extends Visit {
  code: string;
  state: RoomSummary['status'] | 'paused' | 'mine' | 'missing' | 'closed' | undefined;
}

/** This browser's rooms: as it last saw them, and then as the server says that they are. */
export class KnownRooms {
  #rooms = $state<KnownRoom[]>(allVisits().map(([code, visit]) => ({ ...visit, code, state: visit.status })));

  /** Those where it is this browser's turn come first. */
  get list(): KnownRoom[] {
    return this.#rooms.toSorted((a, b) => Number(b.state === 'mine') - Number(a.state === 'mine'));
  }

  async refresh(): Promise<void> {
    const mayWait = ({ token, status }: KnownRoom): number => Number(!!token && status !== 'finished');
    const asked = this.#rooms
      .filter(({ state }) => state !== 'missing')
      .toSorted((a, b) => mayWait(b) - mayWait(a));
    let missing = 0;
    for (const room of asked.slice(0, MOST_ASKED)) {
      const found = await asMember(room.code, (bearer) => api.summary(room.code, bearer));
      if (found.ok) Object.assign(room, found.value, { state: stateOf(found.value, room) });
      else if (found.error.code === 'forbidden') room.state = 'closed';
      else if (found.error.code === 'not-found') room.state = 'missing';
      if (room.state === 'missing' && ++missing === MOST_MISSING) return;
    }
  }

  forget(code: string): void {
    forget(code);
    this.#rooms = this.#rooms.filter((room) => room.code !== code);
  }
}

function stateOf({ status, paused, awaited }: RoomSummary, { member }: Visit): KnownRoom['state'] {
  if (paused) return 'paused';
  return member && awaited.includes(member) ? 'mine' : status;
}

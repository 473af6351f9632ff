import { api } from '../../platform/router.svelte.ts';
import { storedDevice } from '../../platform/storage/device.ts';
import { ownTournaments } from '../../platform/storage/tournaments.ts';
import { allVisits, asMember, forget, visitTo } from '../../platform/storage/visits.ts';
import { person } from '../../sessions/person.svelte.ts';
import { entriesOf, stateOf, type Entry } from './entries.ts';

/** Each room that is asked after has to be loaded, and each that is gone counts as a guess at a code. */
const MOST_ASKED = 30;
const MOST_MISSING = 5;

/** What the browser remembers and the person's places do not account for, such as rooms that it only watched. */
function remembered(): Entry[] {
  const settled = person.me ? storedDevice().settled : [];
  const isOther = (token: string | undefined): boolean => !settled.includes(token ?? '');
  return [
    ...allVisits()
      .filter(([, { token }]) => isOther(token))
      .map(([code, visit]): Entry => ({ ...visit, code, kind: 'room', state: visit.status })),
    ...ownTournaments()
      .filter(([, { token, organiser }]) => isOther(token ?? organiser))
      .map(([code, { name, at }]): Entry => ({ code, kind: 'tournament', name, at })),
  ];
}

/** The person's rooms and tournaments: as this browser last saw them, and then as the server says that they are. */
export class KnownPlaces {
  /** What the server has said of rooms that are only remembered. */
  #heard = $state.raw<Record<string, Partial<Entry>>>({});
  readonly #others: Entry[] = $derived.by(() => {
    const heard = this.#heard;
    return remembered().map((entry) => ({ ...entry, ...heard[entry.code] }));
  });
  readonly list: Entry[] = $derived(entriesOf(person.me?.places ?? [], this.#others));

  async askAfterOthers(): Promise<void> {
    const rooms = this.#others.filter(({ kind, state }) => kind === 'room' && state !== 'missing');
    let missing = 0;
    for (const { code } of rooms.slice(0, MOST_ASKED)) {
      const found = await asMember(code, (bearer) => api.summary(code, bearer));
      if (found.ok) this.#hear(code, { ...found.value, state: stateOf(found.value) });
      else if (found.error.code === 'forbidden') this.#hear(code, { state: 'closed' });
      else if (found.error.code === 'not-found') {
        // A seat is kept, in case the server was only started with the wrong data.
        if (!visitTo(code).token) forget(code);
        this.#hear(code, { state: 'missing' });
        if (++missing === MOST_MISSING) return;
      }
    }
  }

  forget(code: string): void {
    forget(code);
    this.#hear(code, {});
  }

  #hear(code: string, news: Partial<Entry>): void {
    this.#heard = { ...this.#heard, [code]: news };
  }
}

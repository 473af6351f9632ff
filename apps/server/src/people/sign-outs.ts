import { every, type Cancel, type Clock, type Problem } from '@tableside/protocol';
import { digest } from '../platform/secrets.ts';
import type { PeopleTable } from '../store/people/people-table.ts';
import type { PlacesTable } from '../store/people/places-table.ts';
import { refuse } from './refusals.ts';

const POLL_MS = 500;

interface Watched {
  hash: string;
  dismiss(problem: Problem): void;
}

/** Closes the connections of devices that are signed out, by this server or by another. */
export class SignOuts {
  readonly stop: Cancel;
  readonly #people: PeopleTable;
  readonly #places: PlacesTable;
  readonly #watched = new Set<Watched>();
  /** The count of sign-outs that the connections were last checked against. */
  #checked: number | undefined;
  /** One that was being let in during a check has been missed by it. */
  #newcomers: Watched[] = [];

  constructor(people: PeopleTable, places: PlacesTable, clock: Clock) {
    this.#people = people;
    this.#places = places;
    this.stop = every(
      clock,
      () => POLL_MS,
      () => this.check(),
    );
  }

  /** Watches a connection that showed this token, until the returned function is called. */
  watch(shown: unknown, dismiss: Watched['dismiss']): Cancel {
    if (typeof shown !== 'string') return () => undefined;
    const watched = { hash: digest(shown), dismiss };
    this.#watched.add(watched);
    this.#newcomers.push(watched);
    return () => this.#watched.delete(watched);
  }

  /** If the store fails, the next check makes up for it. */
  async check(): Promise<void> {
    const newcomers = this.#newcomers.splice(0);
    if (this.#watched.size === 0) return;
    try {
      const count = await this.#people.signOuts();
      const suspects = count === this.#checked ? newcomers : [...this.#watched];
      const ended = new Set(await this.#places.signedOutAmong(suspects.map(({ hash }) => hash)));
      for (const watched of suspects)
        if (ended.has(watched.hash) && this.#watched.delete(watched))
          watched.dismiss(refuse('signed-out').error);
      this.#checked = count;
    } catch {
      this.#checked = undefined;
    }
  }
}

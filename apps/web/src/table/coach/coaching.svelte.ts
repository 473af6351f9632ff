import { voiceOf, type Reading } from '@tableside/kit';
import { spokenLocale } from '@tableside/kit/shell';
import { preferences } from '../../platform/storage/preferences.svelte.ts';
import type { PacedTable } from '../queue/paced-table.svelte.ts';

/** The coach's live reading of a match. Make it while a component is being set up. */
export class Coaching {
  reading = $state.raw<Reading>();
  readonly #table: () => PacedTable | undefined;

  /** The coach speaks to those who watch, and to someone who is playing only against bots. */
  readonly #isPresent: boolean = $derived.by(() => {
    const table = this.#table();
    if (!table?.ui.loadCoach || table.view === null || table.winners) return false;
    if (table.shared || table.lent) return false;
    return table.seat === null || table.players.every(({ bot }, seat) => bot || seat === table.seat);
  });

  readonly offered: boolean = $derived.by(() => this.#isPresent && !this.#table()?.ui.withoutReading);
  readonly suggests: boolean = $derived.by(() => this.#isPresent && this.#table()?.seat !== null);

  constructor(table: () => PacedTable | undefined) {
    this.#table = table;
    let asked = 0;
    $effect(() => {
      void spokenLocale();
      const present = this.offered && this.on ? table() : undefined;
      const scene = present?.scene;
      // The reading waits for a move to be acted out, so as not to give away how it ends.
      if (present?.showing.behind && !scene) return;
      const question = ++asked;
      if (!present) return void (this.reading = undefined);
      const [{ view }, voice, { story }] = [present.showing, voiceOf(present), present];
      present.ui
        .loadCoach?.()
        .then(({ coach }) => coach.read?.(view, voice, scene, story))
        .then((reading) => question === asked && (this.reading = reading), console.error);
    });
  }

  get on(): boolean {
    return preferences[this.#preference];
  }

  set on(on: boolean) {
    preferences[this.#preference] = on;
  }

  get #preference(): 'coachOnTv' | 'coachWatching' | 'coachPlaying' {
    if (this.#table()?.handsOff) return 'coachOnTv';
    return this.#table()?.seat === null ? 'coachWatching' : 'coachPlaying';
  }
}

import { onMount, untrack } from 'svelte';
import type { Kept, Table } from '../contract.ts';
import { hands } from '../input/hands.svelte.ts';
import { refuse } from '../layout/toast.svelte.ts';
import { t } from '../words/text.ts';

/** Tells this tab from the browser's others. */
const TAB = crypto.getRandomValues(new Uint32Array(2)).join();
/** The tab that was used last plays the move. If it has not by now, it is closed or asleep, and another does. */
const OTHER_TAB_MS = 4000;

export interface PlanOptions<Move> {
  /** Why the move would be refused even on this viewer's turn. */
  why(move: Move): string | undefined;
  /** Names the turn that is coming. A plan is dropped when this changes, such as at a new deal. */
  scope(): string;
}

interface Planned<Move> {
  move: Move;
  scope: string;
  tab: string;
}

/**
 * A move chosen while waiting, and played when the turn comes and its owner's hands are still. It outlasts a reload, and
 * shows in every tab. Make one as a board is set up.
 */
export class Plan<Move> {
  readonly #table: Table<unknown, Move, { type: string }>;
  readonly #options: PlanOptions<Move>;
  readonly #kept: Kept<Planned<Move>>;

  constructor(table: Table<unknown, Move, { type: string }>, options: PlanOptions<Move>) {
    this.#table = table;
    this.#options = options;
    this.#kept = table.keep('plan', 'browser');
    onMount(() => this.#listen());
    $effect(() => this.#playWhenDue());
  }

  get move(): Move | undefined {
    const planned = this.#kept.value;
    return planned?.scope === this.#options.scope() ? planned.move : undefined;
  }

  /** Whether a move chosen now is planned, rather than played. A plan that has yet to be played can always be changed. */
  get open(): boolean {
    const { seat, blocked, scene, winners, prompt } = this.#table;
    return seat !== null && !blocked && !scene && !winners && (!prompt.mine || this.move !== undefined);
  }

  why(move: Move): string | undefined {
    return this.open ? this.#options.why(move) : this.#table.why(move);
  }

  is(move: Move): boolean {
    return JSON.stringify(move) === JSON.stringify(this.move);
  }

  set(move: Move): void {
    this.#kept.value = { move, scope: this.#options.scope(), tab: TAB };
  }

  cancel(): void {
    this.#kept.value = undefined;
  }

  #listen(): () => void {
    const stop = new AbortController();
    const claim = (): void => {
      const planned = this.#kept.value;
      if (planned && planned.tab !== TAB) this.#kept.value = { ...planned, tab: TAB };
    };
    const escape = ({ key, target }: KeyboardEvent): void => {
      if (key === 'Escape' && !(target as Element).closest('dialog')) this.cancel();
    };
    for (const use of ['focus', 'pointerdown', 'keydown']) addEventListener(use, claim, stop);
    addEventListener('keydown', escape, stop);
    // Whoever opens the page sees the plan before it is played.
    if (this.#kept.value) hands.stir();
    if (!document.hidden) claim();
    return () => stop.abort();
  }

  #playWhenDue(): (() => void) | undefined {
    const table = this.#table;
    const planned = this.#kept.value;
    if (!planned) return undefined;
    const outdated = this.move === undefined;
    const due = table.prompt.mine && !table.scene && table.pending.length === 0 && !hands.busy;
    if (!outdated && !due) return undefined;
    const settle = (): void =>
      this.#settle(planned.move, outdated ? t('planDropped') : table.why(planned.move));
    if (planned.tab === TAB) return void untrack(settle);
    const timer = setTimeout(settle, OTHER_TAB_MS);
    return () => clearTimeout(timer);
  }

  #settle(move: Move, why: string | undefined): void {
    this.cancel();
    if (why) refuse(why);
    else this.#table.play(move);
  }
}

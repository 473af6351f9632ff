import { onMount, untrack } from 'svelte';
import type { Kept, Table } from '../contract.ts';
import { hands } from '../input/hands.svelte.ts';
import { refuse } from '../layout/toast.svelte.ts';
import { t } from '../words/text.ts';

/** Tells this tab from the browser's others. */
const TAB = crypto.getRandomValues(new Uint32Array(2)).join();
/** The tab that was used last plays the move. If it has not by now, it is closed or asleep, and another does. */
const OTHER_TAB_MS = 4000;
const STILL_HOLDING_MS = 1000;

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
  /** When that tab last said that it is holding the move back, since its owner's hands are busy. */
  heldAt?: number;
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
    const { seat, blocked, scene, winners, prompt, shared, lent } = this.#table;
    if (shared || lent) return false;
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
      if (planned && planned.tab !== TAB && this.move !== undefined)
        this.#kept.value = { ...planned, tab: TAB };
    };
    const escape = ({ key, target }: KeyboardEvent): void => {
      // In a dialog or beside the chat, Escape is meant to close that.
      if (key === 'Escape' && !(target as Element).closest('dialog, aside')) this.cancel();
    };
    for (const use of ['focus', 'pointerdown', 'keydown']) addEventListener(use, claim, stop);
    addEventListener('keydown', escape, stop);
    // A turn that came while no page was open may be long after the plan was made.
    const isStale = this.#kept.value && (this.move === undefined || this.#table.prompt.mine);
    if (isStale) this.#drop(t('planDropped'));
    else if (!document.hidden) claim();
    return () => stop.abort();
  }

  #playWhenDue(): (() => void) | undefined {
    const table = this.#table;
    const planned = this.#kept.value;
    if (!planned) return undefined;
    const isOwn = planned.tab === TAB;
    // Another tab's plan may be for a turn that this one has yet to show.
    if (this.move === undefined) return isOwn ? void untrack(() => this.#drop(t('planDropped'))) : undefined;
    if (!table.prompt.mine || table.scene || table.pending.length > 0) return undefined;
    if (!isOwn) return after(OTHER_TAB_MS, () => this.#play(planned.move));
    if (hands.busy)
      return after(STILL_HOLDING_MS, () => (this.#kept.value = { ...planned, heldAt: Date.now() }));
    return void untrack(() => this.#play(planned.move));
  }

  #play(move: Move): void {
    const why = this.#table.why(move);
    if (why) return this.#drop(why);
    this.cancel();
    this.#table.play(move);
  }

  #drop(why: string): void {
    this.cancel();
    refuse(why);
  }
}

/** Returns a function that calls it off. */
function after(ms: number, act: () => void): () => void {
  const timer = setTimeout(act, ms);
  return () => clearTimeout(timer);
}

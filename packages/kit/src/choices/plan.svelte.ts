import { untrack } from 'svelte';
import type { Table } from '../contract.ts';
import { refuse } from '../layout/toast.svelte.ts';
import { t } from '../words/text.ts';

export interface PlanOptions<Move> {
  /** Why the move would be refused even on this viewer's turn. */
  why(move: Move): string | undefined;
  /** A plan is dropped when this changes, such as at a new deal. */
  scope(): unknown;
}

/** A move chosen while waiting, and played when the turn comes. Make one as a board is set up. */
export class Plan<Move> {
  move = $state.raw<Move>();
  readonly #table: Table<unknown, Move, { type: string }>;
  readonly #options: PlanOptions<Move>;
  #scope: unknown;

  constructor(table: Table<unknown, Move, { type: string }>, options: PlanOptions<Move>) {
    this.#table = table;
    this.#options = options;
    $effect(() => {
      const { move } = this;
      if (move === undefined) return;
      const outdated = options.scope() !== this.#scope;
      const due = table.prompt.mine && !table.scene && table.pending.length === 0;
      if (outdated || due) untrack(() => this.#settle(move, outdated ? t('planDropped') : table.why(move)));
    });
  }

  /** Whether a move chosen now is planned, rather than played. */
  get open(): boolean {
    const { seat, blocked, scene, winners, prompt } = this.#table;
    return seat !== null && !blocked && !scene && !winners && !prompt.mine;
  }

  why(move: Move): string | undefined {
    return this.open ? this.#options.why(move) : this.#table.why(move);
  }

  is(move: Move): boolean {
    return JSON.stringify(move) === JSON.stringify(this.move);
  }

  set(move: Move): void {
    this.#scope = this.#options.scope();
    this.move = move;
  }

  cancel(): void {
    this.move = undefined;
  }

  #settle(move: Move, why: string | undefined): void {
    this.cancel();
    if (why) refuse(why);
    else this.#table.play(move);
  }
}

import { untrack } from 'svelte';
import type { Table } from '../games/contract.ts';
import { t } from '../table/text.ts';
import { refuse } from '../ui/toast.svelte.ts';

export interface PlanOptions<Move> {
  /** Whether the move would be allowed, were it this viewer's turn. */
  allows(move: Move): boolean;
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

  /** Whether choosing this move now would plan it, rather than play it. */
  takes(move: Move): boolean {
    const { seat, blocked, scene, winners, prompt } = this.#table;
    return seat !== null && !blocked && !scene && !winners && !prompt.mine && this.#options.allows(move);
  }

  is(move: Move): boolean {
    return JSON.stringify(move) === JSON.stringify(this.move);
  }

  /** Plans a move, or takes it back if it is the one that is planned. */
  toggle(move: Move): void {
    this.#scope = this.#options.scope();
    this.move = this.is(move) ? undefined : move;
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

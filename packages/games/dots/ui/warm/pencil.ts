import type { Kept, Seat } from '@tableside/kit';
import type { DotsTable } from '../table.ts';
import type { Pencilled } from './cells.ts';

/** What the viewer has noted about the others' numbers in this game. It never leaves their browser. */
export class Pencil {
  readonly #table: DotsTable;
  readonly #kept: Kept<{ game: number; marks: Record<Seat, Pencilled | undefined> }>;

  constructor(table: DotsTable) {
    this.#table = table;
    this.#kept = table.keep('pencil', 'browser');
  }

  get #marks(): Record<Seat, Pencilled | undefined> {
    const { view } = this.#table;
    // The open view of a shared device must not show one player's notes.
    return view.numbers && this.#kept.value?.game === view.game ? this.#kept.value.marks : {};
  }

  of(seat: Seat): Pencilled {
    return this.#marks[seat] ?? {};
  }

  /** From nothing to theirs, to not theirs, and back to nothing. */
  turn(seat: Seat, number: number): void {
    const was = this.of(seat)[number];
    const own = { ...this.of(seat), [number]: was === undefined ? true : was ? false : undefined };
    this.#kept.value = { game: this.#table.view.game, marks: { ...this.#marks, [seat]: own } };
  }
}

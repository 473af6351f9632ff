import { isAsked } from '../../rules/index.ts';
import type { AloftTable } from '../stage.ts';

/** The card that has been picked up, by its place in the hand. It outlasts a reload, but not the turn. */
export interface Holding {
  readonly index: number | undefined;
  readonly weight: number | undefined;
  hold(index: number | undefined): void;
}

export function holdingAt(table: AloftTable): Holding {
  const kept = table.keep<{ turn: number; seat: number | null; index: number }>('held', 'tab');
  const indexNow = (): number | undefined => {
    const { view, seat } = table;
    const { value } = kept;
    const isCurrent =
      seat !== null && value?.seat === seat && value.turn === view.turn && isAsked(view, seat);
    return isCurrent ? value.index : undefined;
  };
  return {
    get index(): number | undefined {
      return indexNow();
    },
    get weight(): number | undefined {
      return table.view.hand[indexNow() ?? -1];
    },
    hold(index): void {
      kept.value = index === undefined ? undefined : { turn: table.view.turn, seat: table.seat, index };
    },
  };
}

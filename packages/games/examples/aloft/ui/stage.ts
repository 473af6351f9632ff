import type { Seat, Table } from '@tableside/kit';
import {
  queueAt,
  type Cue,
  type Flight,
  type Move,
  type Passenger,
  type Pick,
  type View,
} from '../rules/index.ts';

/** Where the cards are while a turn is acted out. */
export interface Stage {
  picks: Pick[];
  /** The cards have left their owners for the balloons. */
  sent: boolean;
  /** Whose animals are still in a queue. */
  queuing: Seat[];
  /** Whose animals have been turned away. */
  refused: Seat[];
  /** Whose animals are climbing in. */
  climbing: Seat[];
  flight?: Flight;
}

export interface Shown extends View {
  stage?: Stage;
}

export type AloftTable = Table<Shown, Move, Cue>;

/** A seat's choice, if this viewer may see it. */
export const pickOf = ({ view, seat: viewer }: AloftTable, seat: Seat): Pick | undefined =>
  view.stage?.picks[seat] ?? view.picks?.[seat] ?? (seat === viewer ? view.pick : null) ?? undefined;

/** The queue at a balloon, lightest first. Before the reveal it holds only the viewer's own animal. */
export function waitingAt({ view: { stage, pick }, seat: viewer }: AloftTable, place: number): Passenger[] {
  if (!stage?.sent)
    return viewer !== null && pick?.balloon === place ? [{ seat: viewer, weight: pick.weight }] : [];
  return queueAt(stage.picks, place)
    .filter(({ seat }) => stage.queuing.includes(seat))
    .sort((a, b) => a.weight - b.weight);
}

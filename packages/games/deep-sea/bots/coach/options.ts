// What a move is worth, with good play after it.
import { at, best, range, sum, type Seat } from '@tableside/rules';
import { legalMoves, type Move, type View } from '../../rules/index.ts';
import { tryDive } from '../dive.ts';
import { plainStyle, type Style } from '../style.ts';
import { habitsOf, type Habits, type Watched } from './habits.ts';
import { imagine } from './reading.ts';

/** Plans are weeded out over three sets of imagined rounds. The last gives the figures, so a lucky pick does not flatter them. */
const HEATS = [
  { tries: range(30), keeps: 5 },
  { tries: range(100).map((seed) => seed + 100), keeps: 1 },
];
const FINAL = range(300).map((seed) => seed + 1000);

export interface Option {
  move: Move;
  /** Of getting home this round. */
  chance: number;
  /** The points that it brings home, on average. */
  worth: number;
}

/** Whatever the diver could choose next is the start of one of these, diving on with a load included. */
function plansAfter({ divers }: View, seat: Seat, move: Move): Style[] {
  const { depth, heading, carried } = at(divers, seat);
  const ups = [0, 3, 7, Infinity].map((spare) => ({ ...plainStyle(0, 4), spare, sheds: true }));
  if (heading === 'up' || (move.type === 'roll' && move.turnBack)) return ups;
  const held = carried.length + Number(move.type === 'take') - Number(move.type === 'drop');
  const deeper = [0, 4, 8, 13].flatMap((further) =>
    [0, 6].map((margin) => ({ depth: depth + further, load: held + 1, margin })),
  );
  const downs = [{ depth: Infinity, load: held }, ...deeper, { depth, load: held + 2, margin: 3 }];
  return downs.flatMap((down) => [at(ups, 1), at(ups, 2)].map((up) => ({ ...up, ...down })));
}

export function appraise(view: View, seat: Seat, move: Move, habits: Habits): Option {
  const follow = (plan: Style, tries: number[]): Option => {
    const hauls = imagine(habits, tries, (styles, random) =>
      tryDive(view, seat, move, styles.with(seat, plan), random),
    );
    const safe = hauls.filter((haul) => haul !== null);
    return { move, chance: safe.length / hauls.length, worth: sum(safe) / hauls.length };
  };
  const finalists = HEATS.reduce(
    (plans, { tries, keeps }) =>
      plans.length <= keeps
        ? plans
        : plans
            .map((plan) => ({ plan, ...follow(plan, tries) }))
            .sort((a, b) => b.worth - a.worth)
            .slice(0, keeps)
            .map(({ plan }) => plan),
    plansAfter(view, seat, move),
  );
  return follow(at(finalists, 0), FINAL);
}

/** The best of the seat's moves of each kind, best first. */
export function optionsOf(view: View, seat: Seat, watched: Watched): Option[] {
  const habits = habitsOf(view, watched);
  const all = legalMoves(view, seat).map((move) => appraise(view, seat, move, habits));
  const [drop] = best(
    all.filter(({ move }) => move.type === 'drop'),
    ({ worth }) => worth,
  );
  return all
    .filter((each) => each.move.type !== 'drop' || each === drop)
    .sort((a, b) => b.worth - a.worth || b.chance - a.chance);
}

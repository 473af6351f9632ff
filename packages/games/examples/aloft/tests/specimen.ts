import { ensure, ensureSame, type Specimen } from '@tableside/rules/specimen';
import { game } from '../rules/game.ts';
import { fullDeck, HAND_SIZE, roomOf, sorted, without, type Cue, type State } from '../rules/index.ts';
import { redeal } from '../rules/redeal.ts';

function audit({ deck, hands, picks, balloons, discard, tallies }: State): void {
  const chosen = picks.flatMap((pick) => (pick ? [pick.weight] : []));
  const aboard = balloons.flatMap(({ passengers }) => passengers.map(({ weight }) => weight));
  const flown = tallies.flatMap((tally) => tally.flown);
  ensureSame(
    sorted([...deck, ...hands.flat(), ...chosen, ...aboard, ...discard]),
    fullDeck(),
    'no card is lost',
  );
  ensure(
    hands.every((hand, seat) => hand.length + (picks[seat] ? 1 : 0) === HAND_SIZE),
    'everyone has four cards',
  );
  ensure(
    balloons.every((balloon) => roomOf(balloon) > 0),
    'every balloon on the ground has room',
  );
  ensureSame(without(flown, discard), [], 'every animal that has scored is in the discard pile');
}

export const specimen: Specimen<State, Cue> = {
  game,
  options: [{}, { turns: 6 }, { turns: 14 }],
  audit,
  disguise: redeal,
  // A line for each rival's secret choice would bury the rest of the log.
  isUnsaid: (cue) => cue.type === 'choose' && !cue.pick,
};

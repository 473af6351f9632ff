import {
  best,
  sum,
  episodeOf,
  type Bot,
  type Bots,
  type Random,
  type Seat,
  type Episode,
} from '@tableside/rules';
import { legalMoves, type Cue, type Move, type View } from '../rules/index.ts';
import { guessesOf } from './hunt/coach.ts';
import { strong } from './warm/appraise.ts';
import { guessesOf as guessesAtWarm } from './warm/coach.ts';
import { copier, hider, notes, thumb, type Player } from './warm/players.ts';

const anyMove = (view: View, seat: Seat, random: Random): Move => random.pick(legalMoves(view, seat));

/** The moves that are sure to help: numbers that another player is known to have been dealt. */
const knownHits = (view: View, seat: Seat): Move[] =>
  legalMoves(view, seat).filter(({ number }) => view.found?.some((found) => found.includes(number)));

/** Takes known hits, then tries numbers that nobody has, since every tried number is a known hit or a miss. */
function hunt(view: View, seat: Seat, random: Random): Move {
  const hits = knownHits(view, seat);
  if (hits.length > 0) return random.pick(hits);
  const tried = view.guesses?.flat() ?? [];
  return random.pick(best(legalMoves(view, seat), ({ number }) => Number(!tried.includes(number))));
}

function huntIdly(view: View, seat: Seat, random: Random): Move {
  const hits = knownHits(view, seat);
  return random.pick(hits.length > 0 && random.chance(0.5) ? hits : legalMoves(view, seat));
}

/** In Classic the opener wins whatever anyone does, so there is nothing to be good at. */
const botOf =
  (atWarm: Player, atHunt = anyMove): Bot<View, Move> =>
  (view, seat, random) => {
    if (view.turn !== seat) return undefined;
    if (view.rules === 'warm') return { type: 'add', number: atWarm(view, seat, random) };
    return (view.rules === 'hunt' ? atHunt : anyMove)(view, seat, random);
  };

export const bots: Bots<View, Move> = {
  easy: botOf(thumb, huntIdly),
  strong: botOf(strong, hunt),
  baselines: Object.fromEntries(
    Object.entries({ notes, copier, hider }).map(([name, player]) => [name, { play: botOf(player) }]),
  ),
  gamesWon: (view) => view.wins,
  pace(view) {
    if (view.game > 1 && sum(view.added) === 0) return 5;
    return { classic: 0.5, hunt: 1.2, warm: 1.6 }[view.rules];
  },
  forecasts(steps, seat) {
    const story = steps.map(({ before, input, cues }) => episodeOf(seat, before, input, cues)) as Episode<
      View,
      Move,
      Cue
    >[];
    return { 'A guess hitting, in a review': (story[0]?.view.warm ? guessesAtWarm : guessesOf)(story, seat) };
  },
};

import { best, sum, episodeOf, type Bots, type Random, type Seat, type Episode } from '@tableside/rules';
import { legalMoves, type Cue, type Move, type View } from '../rules/index.ts';
import { guessesOf } from './coach.ts';

const anyMove = (view: View, seat: Seat, random: Random): Move | undefined =>
  view.turn === seat ? random.pick(legalMoves(view, seat)) : undefined;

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

export const bots: Bots<View, Move> = {
  easy(view, seat, random) {
    const hits = knownHits(view, seat);
    return hits.length > 0 && random.chance(0.5) ? random.pick(hits) : anyMove(view, seat, random);
  },
  // In Classic the opener wins whatever anyone does, so there is nothing to be strong at.
  strong: (view, seat, random) =>
    view.rules === 'hunt' && view.turn === seat ? hunt(view, seat, random) : anyMove(view, seat, random),
  gamesWon: (view) => view.wins,
  pace(view) {
    if (view.game > 1 && sum(view.added) === 0) return 5;
    return view.rules === 'hunt' ? 1.2 : 0.5;
  },
  forecasts(steps, seat) {
    const story = steps.map(({ before, input, cues }) => episodeOf(seat, before, input, cues));
    return { 'A guess at Hunt hitting, in a review': guessesOf(story as Episode<View, Move, Cue>[], seat) };
  },
};

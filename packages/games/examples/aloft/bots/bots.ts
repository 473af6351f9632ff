import type { Bots, Seat, Step } from '@tableside/rules';
import type { Cue, Move, View } from '../rules/index.ts';
import { prospectsOf } from './prospects.ts';
import { easy, greedy } from './simple.ts';

const GUESSES = 80;

function rates(steps: Step[], seat: Seat): Record<string, [number, number]> {
  const turns = steps
    .map(({ cues }) => cues.map(({ cue }) => cue as Cue))
    .filter((cues) => cues.some(({ type }) => type === 'reveal'));
  const having = (type: string): number =>
    turns.filter((cues) => cues.some((cue) => cue.type === type)).length;
  const boarded = turns.flat().filter((cue) => cue.type === 'board' && cue.seats.includes(seat));
  return {
    'its animals that boarded': [boarded.length, turns.length],
    'turns that left someone behind': [having('leave'), turns.length],
  };
}

export const bots: Bots<View, Move> = {
  easy,
  strong: (view, seat, random) => prospectsOf(view, seat, GUESSES, random)[0]?.move,
  // A move that arrives while the last turn is being acted out would hurry it, so the first bot waits.
  pace: ({ turn, chosen }) => (turn > 0 && !chosen.includes(true) ? 3 + chosen.length : 0.4),
  baselines: { greedy: { play: greedy } },
  rates,
};

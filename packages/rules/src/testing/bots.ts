// What the tests of a game's bots and of its coach share.
import { describe, expect, test } from 'vitest';
import { calibrate } from '../bots/calibration.ts';
import type { Step } from '../bots/play-out.ts';
import { episodeOf, type Episode } from '../bots/review.ts';
import { boutSteps, forecastsOf, playBout, strategiesOf, type Series } from '../bots/simulator.ts';
import type { GameFolder } from '../catalogue.ts';
import { range } from '../lists.ts';
import { quickRandom } from '../random.ts';
import type { Specimen } from '../conformance/specimen.ts';

/** Matches under a game's newest rules, between bots or baselines by name. */
export function seriesOf({ versions: [game], bots }: GameFolder, options: object, names: string[]): Series {
  const contestants = names.map((name) => strategiesOf(game!, bots).get(name)!);
  return { game: game!, bots, options: game!.options.parse(options), contestants, seed: 1 };
}

/** How often the first contestant wins outright. */
export const winRate = (series: Series, matches: number): number =>
  range(matches).filter((number) => playBout(series, number).winners.join() === '0').length / matches;

export const storyOf = (steps: Step[], seat: number): Episode[] =>
  steps.map(({ before, input, cues }) => episodeOf(seat, before, input, cues));

/** `tableside calibrate` does this over 1,000 matches. In so few, only the fuller tenths can be held to seven points. */
export function expectTrueChances(series: Series, matches: number): void {
  const forecasts = range(matches).flatMap((number) => Object.values(forecastsOf(series, number)).flat());
  const tenths = calibrate(forecasts).filter(({ count }) => count >= 200);
  expect(tenths.length).toBeGreaterThan(1);
  for (const { said, happened } of tenths) expect(Math.abs(said - happened)).toBeLessThan(0.07);
}

/** The tests that every coach's review passes. */
export function reviewConformance(folder: GameFolder, { disguise }: Specimen, options: object, review): void {
  describe('a review', () => {
    const series = seriesOf(folder, options, ['random', 'strong', 'easy', 'easy']);
    const { game } = series;
    const steps = boutSteps(series, 0);
    const [careless, careful] = [0, 1].map((seat) => review(storyOf(steps, seat), seat));

    test('finds more fault with random play than with strong play', () => {
      expect(careless.cost).toBeGreaterThan(careful.cost + 3);
    });

    test('only points at moves that the player could have made', () => {
      expect(careless.decisions.length).toBeGreaterThan(1);
      for (const { step, made, other, margin } of careless.decisions) {
        const { move } = margin > 0 ? made : other;
        if (move.type !== 'agree')
          expect(game.refusal(game.view(steps[step].before.state, 0), 0, move)).toBeUndefined();
      }
    });

    test('says the same whatever the secrets were that the player could not see', () => {
      const random = quickRandom(1);
      const twin = steps.map((step) => ({
        ...step,
        before: { ...step.before, state: disguise(step.before.state, 0, random) },
      }));
      expect(twin).not.toEqual(steps);
      expect(review(storyOf(twin, 0), 0)).toEqual(careless);
    });
  });
}

// That a game keeps its secrets. Each check compares a match with its twin, which the specimen's `disguise` makes.
import { expect } from 'vitest';
import type { Step } from '../bots/play-out.ts';
import { cuesFor, type Game, type Input, type Status, type Viewer } from '../game.ts';
import { advance, type Match } from '../match.ts';
import { quickRandom } from '../random.ts';
import type { Checks, Trial } from './checks.ts';

const allows = (game: Game, state: unknown, input: Input): boolean =>
  input === 'timeout' || !game.refusal(game.view(state, input.seat), input.seat, input.move);

/** What the server lets everyone infer of a status, by the phase and the clock. */
const publicPart = (status: Status): unknown => (status.over ? status : [status.question, status.timer]);

/** Each step with a viewer, and with the match before it as it might equally be for all that viewer knows. */
function twinsOf({ steps, viewers, game, disguise }: Trial): { step: Step; viewer: Viewer; twin: Match }[] {
  const random = quickRandom(viewers.length);
  return steps.map((step) => {
    const viewer = random.pick(viewers);
    const state = disguise!(step.before.state, viewer, random);
    return { step, viewer, twin: { ...step.before, state, status: game.status(state) } };
  });
}

const seenBy = ({ game, state }: Match, viewer: Viewer): string => JSON.stringify(game.view(state, viewer));

export const SECRECY_CHECKS = {
  'has a disguise that changes its secrets'(trial) {
    const differs = twinsOf(trial).filter(
      ({ step, twin }) => JSON.stringify(twin.state) !== JSON.stringify(step.before.state),
    );
    expect(differs.length).toBeGreaterThan(trial.steps.length / 4);
  },

  'keeps secrets out of its views and its status'(trial) {
    for (const { step, viewer, twin } of twinsOf(trial)) {
      expect(seenBy(twin, viewer)).toBe(seenBy(step.before, viewer));
      expect(publicPart(twin.status)).toEqual(publicPart(step.before.status));
    }
  },

  // A move may bring a secret to light, and then the view shows it too. So only moves that leave equal views count.
  'keeps secrets out of its cues'(trial) {
    let compared = 0;
    for (const { step, viewer, twin } of twinsOf(trial)) {
      if (!allows(trial.game, twin.state, step.input)) continue;
      const other = advance(twin, step.input);
      if (seenBy(other.match, viewer) !== seenBy(step.match, viewer)) continue;
      compared += 1;
      expect(JSON.stringify(cuesFor(other.cues, viewer))).toBe(JSON.stringify(cuesFor(step.cues, viewer)));
    }
    expect(compared).toBeGreaterThan(trial.steps.length / 10);
  },
} satisfies Checks;

/** Without a disguise there is no twin. All that can be checked is that the game does not behave as if it had secrets. */
export const OPENNESS_CHECKS = {
  'has no disguise, and so shows and tells everyone everything'({ game, steps, viewers }) {
    for (const { match, cues } of steps) {
      expect(JSON.stringify(game.reveal(match.state))).toBe(seenBy(match, 'spectator'));
      for (const viewer of viewers) expect(cuesFor(cues, viewer)).toEqual(cues.map(({ cue }) => cue));
    }
  },
} satisfies Checks;

import { advance, startMatch } from '../match.ts';
import { expect } from 'vitest';

/** Plays a lesson, and checks each move. For each step: the match as it is read, and the cues that follow. */
export function playLesson(game, { rivals, options, seed, steps }) {
  let match = startMatch(game, rivals.length + 1, game.options.parse(options), seed);
  return steps.map((step) => {
    const page = { step, match, view: game.view(match.state, 0), cues: [] };
    for (const [seat, move] of [...(step.move ? [[0, step.move]] : []), ...(step.replies ?? [])]) {
      expect(
        game.refusal(game.view(match.state, seat), seat, game.move.parse(move)),
        step.says(),
      ).toBeUndefined();
      const next = advance(match, { seat, move });
      match = next.match;
      page.cues.push(...next.cues);
    }
    return page;
  });
}

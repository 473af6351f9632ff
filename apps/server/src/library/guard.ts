// Keeps a fault in a game from outside to the one step that meets it.
import { spotOf, type Program } from '@tableside/compiler';
import type { Game } from '@tableside/rules';
import { deepFreeze, probe } from '@tableside/rules/conformance';
import { messageOf } from '../platform/operator-error.ts';
import { GameFault } from '../platform/problems.ts';

/** The same rules, but that no state is stored unless it can be shown, and whatever they throw is a `GameFault` that says where. */
export function guarded(game: Game, program: Program): Game {
  const guard =
    <Given extends unknown[], Answer>(method: (...given: Given) => Answer) =>
    (...given: Given): Answer => {
      try {
        return method(...given);
      } catch (cause) {
        const spot = spotOf(cause, program);
        throw new GameFault(`${game.id}${spot ? `/${spot.file}:${spot.line}` : ''}: ${messageOf(cause)}`);
      }
    };
  return {
    ...game,
    setup: guard((seats, options, random) => {
      const state = deepFreeze(game.setup(seats, deepFreeze(options), random));
      probe(game, seats, state, []);
      return state;
    }),
    apply: guard((before, input, random) => {
      const { state, cues } = game.apply(before, deepFreeze(input), random);
      probe(game, game.scores(before).length, deepFreeze(state), cues);
      return { state, cues };
    }),
    refusal: guard(game.refusal.bind(game)),
    randomMove: guard(game.randomMove.bind(game)),
  };
}

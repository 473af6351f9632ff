// Keeps a fault in a game from outside to the one step that meets it.
import { spotOf, type Program } from '@tableside/compiler';
import { range, type Addressed, type Game } from '@tableside/rules';
import * as z from 'zod';
import { messageOf } from '../platform/operator-error.ts';
import { GameFault } from '../platform/problems.ts';

const seats = z.array(z.int());
const status = z.discriminatedUnion('over', [
  z.object({ over: z.literal(true), winners: seats }),
  z.object({
    over: z.literal(false),
    question: z.number(),
    waitingOn: seats,
    timer: z.object({ id: z.number(), seconds: z.number().nonnegative() }).optional(),
  }),
]);
const audience = z.union([z.literal('all'), z.object({ only: seats }), z.object({ except: seats })]);
const outlook = z.object({
  status,
  scores: z.array(z.number()),
  places: z.array(z.number()).optional(),
  cues: z.array(z.object({ to: audience, cue: z.object({ type: z.string() }) })),
});

/** Asks of a state all that a room will ask of it, so that one which could not be shown is never stored. */
function probe(game: Game, state: unknown, cues: Addressed[]): void {
  const [now, scores] = [game.status(state), game.scores(state)];
  const { error } = outlook.safeParse({
    status: now,
    scores,
    places: now.over ? game.places?.(state) : [],
    cues,
  });
  if (error) throw new Error(z.prettifyError(error));
  JSON.stringify([
    cues,
    ...[...range(scores.length), 'spectator' as const].map((who) => game.view(state, who)),
  ]);
}

/** The same rules, but that whatever they throw is a `GameFault` that says where. */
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
    setup: guard((...given) => {
      const state = game.setup(...given);
      probe(game, state, []);
      return state;
    }),
    apply: guard((...given) => {
      const outcome = game.apply(...given);
      probe(game, outcome.state, outcome.cues);
      return outcome;
    }),
    refusal: guard(game.refusal.bind(game)),
    randomMove: guard(game.randomMove.bind(game)),
  };
}

// What a room relies on in every state. The suite checks it, and so does a server at each move of a game from outside.
import * as z from 'zod';
import type { Addressed, Game } from '../game.ts';
import { range } from '../lists.ts';

/** Rules that then change it throw an error, in place of altering a match behind its log. */
export function deepFreeze<T>(value: T): T {
  if (value instanceof Map || value instanceof Set)
    throw new Error('A state must be plain data. Use lists and objects in place of a Map or a Set.');
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function schemaFor(count: number): z.ZodType {
  const notSeat = `it must be a seat, from 0 to ${count - 1}`;
  const seats = z.array(
    z
      .int()
      .min(0, notSeat)
      .max(count - 1, notSeat),
  );
  const bySeat = z.array(z.number()).length(count, 'it must have a number for each seat');
  const timer = z.object({ id: z.number(), seconds: z.number().nonnegative() });
  const audience = z.union([z.literal('all'), z.object({ only: seats }), z.object({ except: seats })]);
  const type = z.string().refine((own) => own !== 'notice', 'a room uses the type "notice" for its own news');
  return z.object({
    status: z.discriminatedUnion('over', [
      z.object({ over: z.literal(true), winners: seats }),
      z.object({ over: z.literal(false), question: z.number(), waitingOn: seats, timer: timer.optional() }),
    ]),
    scores: bySeat,
    places: bySeat.optional(),
    cues: z.array(z.object({ to: audience, cue: z.object({ type }) })),
  });
}

const schemas: z.ZodType[] = [];

/** Asks of a state all that a room will ask of it, and throws if any answer is of no use. */
export function probe(game: Game, seats: number, state: unknown, cues: Addressed[]): void {
  const status = game.status(state);
  const places = status.over ? game.places?.(state) : undefined;
  const { error } = (schemas[seats] ??= schemaFor(seats)).safeParse({
    status,
    scores: game.scores(state),
    places,
    cues,
  });
  const [issue] = error?.issues ?? [];
  if (issue) throw new Error(`\`${issue.path.join('.')}\` is wrong: ${issue.message}`);
  JSON.stringify([
    cues,
    ...[...range(seats), 'spectator' as const].map((viewer) => game.view(state, viewer)),
  ]);
}

import { fail, type Failure, type Result } from '@tableside/protocol';
import { findGame, newestGames, parse, type Game } from '@tableside/rules';
import type { RoomEvent } from './entries.ts';
import type { Presence } from './presence.ts';
import type { Services } from './services.ts';
import type { RoomState } from './state.ts';

/** An event to append, a refusal, or nothing to do. */
export type Decision = RoomEvent | Failure | undefined;

/** What a decision may look at. */
export interface Situation {
  state: RoomState;
  presence: Presence;
  now: number;
  services: Pick<Services, 'catalogue' | 'secrets'>;
}

export const forbidden = (message: string): Failure => fail('forbidden', message);
export const illegal = (message: string): Failure => fail('illegal', message);

export function chooseGame(
  catalogue: readonly Game[],
  id: string,
  chosen: unknown,
): Result<{ game: string; options: unknown }> {
  const game = findGame(catalogue, id);
  if (!game) {
    const known = newestGames(catalogue).map((other) => other.id);
    return fail('invalid', `There is no game "${id}". The games are ${known.join(', ')}.`);
  }
  const options = parse(game.options, chosen ?? {});
  return options.ok ? { ok: true, value: { game: id, options: options.value } } : options;
}

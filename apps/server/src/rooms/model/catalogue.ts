import { ok, type Result } from '@tableside/protocol';
import { findGame, newestGames, parse, type Game } from '@tableside/rules';
import { DamagedLog } from '../../log/damaged-log.ts';
import { refuse } from './refusals.ts';

/** The rules that a stored room names: the given version, or the newest. */
export function gameOf(catalogue: readonly Game[], id: string, version?: number): Game {
  const game = findGame(catalogue, id, version);
  if (!game) throw new DamagedLog(refuse('rules-missing', { game: id }));
  return game;
}

/** Checks a game and options that somebody asked for, and fills in the defaults. */
export function chooseGame(
  catalogue: readonly Game[],
  id: string,
  chosen: unknown,
): Result<{ game: string; options: unknown }> {
  const game = findGame(catalogue, id);
  if (!game) {
    const known = newestGames(catalogue).map((other) => other.id);
    return refuse('no-such-game', { game: id, games: known.join(', ') });
  }
  const options = parse(game.options, chosen ?? {});
  return options.ok ? ok({ game: id, options: options.value }) : options;
}

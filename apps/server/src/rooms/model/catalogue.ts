import { ok, type Result } from '@tableside/protocol';
import { findGame, findRules, newestGames, parse, type Game } from '@tableside/rules';
import { DamagedLog } from '../../log/damaged-log.ts';
import { refuse } from './refusals.ts';

/** The rules that a stored match names. */
export function rulesOf(catalogue: readonly Game[], match: Parameters<typeof findRules>[1]): Game {
  const game = findRules(catalogue, match);
  if (!game) throw new DamagedLog(refuse('rules-missing', { game: match.game }));
  return game;
}

/** The newest rules of a game that was chosen earlier, and may have been taken off the server since. */
export function gameOf(catalogue: readonly Game[], id: string): Result<Game> {
  const game = findGame(catalogue, id);
  return game ? ok(game) : refuse('game-gone');
}

/** A room's options, without any that its game has lost since they were chosen. */
export function optionsStillKnown(game: Game, chosen: unknown): Result<unknown> {
  const whole = parse(game.options, chosen);
  if (whole.ok) return whole;
  const known = Object(game.options.parse({})) as object;
  const kept = Object.entries(Object(chosen) as object).filter(([option]) => option in known);
  return parse(game.options, Object.fromEntries(kept));
}

/** Checks a game and options that somebody asked for, and fills in the defaults. */
export function chooseGame(
  catalogue: readonly Game[],
  id: string,
  chosen: unknown,
): Result<{ rules: Game; options: unknown }> {
  const game = findGame(catalogue, id);
  if (!game) {
    const known = newestGames(catalogue).map((other) => other.id);
    return refuse('no-such-game', { game: id, games: known.join(', ') });
  }
  const options = parse(game.options, chosen ?? {});
  return options.ok ? ok({ rules: game, options: options.value }) : options;
}

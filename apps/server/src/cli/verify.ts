import { readFileSync, statSync } from 'node:fs';
import type { Source } from '@tableside/compiler';
import {
  findGame,
  findRules,
  isShared,
  MAX_RECORD_BYTES,
  readRecord,
  replay,
  type Game,
  type MatchRecord,
  type Part,
} from '@tableside/rules';
import { messageOf, OperatorError } from '../platform/operator-error.ts';
import type { Settings } from '../platform/settings.ts';
import { GamesTable } from '../store/games-table.ts';
import { openTables } from './beside.ts';
import { loadGames, rulesFrom } from './games.ts';

function read(file: string): Uint8Array {
  try {
    if (statSync(file).size > MAX_RECORD_BYTES)
      throw new Error('it is over 32 MB, too large to be a match record');
    return readFileSync(file);
  } catch (error) {
    throw new OperatorError(`Cannot read ${file} (${messageOf(error)}).`);
  }
}

/** A record is anyone's text, and must not be able to steer the terminal. */
const plain = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ');

function describeParts(parts: Part[] = []): string {
  if (!isShared(parts)) return '';
  const each = parts.map(({ name, moves, covered }) =>
    covered > 0 ? `${name} ${moves}, a bot covering ${covered}` : `${name} ${moves}`,
  );
  return plain(` [moves: ${each.join(', ')}]`);
}

/** The rules of an edition that a server has kept. There are none if there is no such server here. */
async function keptRules(edition: string, settings: () => Settings): Promise<Game[]> {
  try {
    const tables = await openTables(settings());
    const source = await new GamesTable(tables).sourceOf(edition).finally(() => tables.close());
    return source === undefined ? [] : (await rulesFrom(JSON.parse(source) as Source)).versions;
  } catch {
    return [];
  }
}

/** Where the rules of the match itself cannot be found, today's may still give the same match. */
async function rulesFor(
  record: MatchRecord,
  catalogue: Game[],
  settings: () => Settings,
): Promise<{ rules: Game[]; caveat?: string }> {
  const own = findRules(catalogue, record);
  if (own || !record.edition) return { rules: own ? [own] : catalogue };
  const kept = await keptRules(record.edition, settings);
  if (kept.length > 0) return { rules: kept };
  const caveat = findGame(catalogue, record.game)
    ? "The game has been edited since this match, and today's rules were used. For the match's own, give the server's DATA_DIR or DATABASE_URL."
    : "It is a game from outside. Give its folder with --games, or the server's DATA_DIR or DATABASE_URL.";
  return { rules: catalogue, caveat };
}

function replayUnder(rules: Game[], record: MatchRecord, commitment: string | undefined): string {
  const replayed = replay(record, rules, { commitment });
  if (replayed.ok) return replayed.value.seal;
  throw new Error(replayed.error.message);
}

/** The settings are read only if the store is needed, so that checking a record takes no data folder. */
export async function verify(
  file: string,
  commitment: string | undefined,
  games: string | undefined,
  settings: () => Settings,
): Promise<string> {
  const reading = readRecord(read(file));
  if (!reading.ok) throw new OperatorError(`Not verified. ${plain(reading.error.message)}`);
  const record = reading.value;
  const { rules, caveat } = await rulesFor(record, (await loadGames(games)).catalogue, settings);
  const caveats = caveat ? [caveat] : [];
  let seal: string;
  try {
    seal = replayUnder(rules, record, commitment);
  } catch (error) {
    throw new OperatorError([`Not verified. ${plain(messageOf(error))}`, ...caveats].join('\n'));
  }
  const { winners, scores } = record.result;
  return [
    `Verified: ${record.inputs.length} moves of ${record.game} follow from the seed and give this result.`,
    ...record.players.map(
      ({ name }, seat) =>
        `  ${String(scores[seat]).padStart(4)}  ${plain(name)}${winners.includes(seat) ? ' (winner)' : ''}${describeParts(record.played?.parts[seat])}`,
    ),
    `Hash: ${record.luck.commitment} (${commitment ? 'the one you gave' : 'compare it with the one shown before the match'})`,
    `Seal: ${seal} (the same in every true copy)`,
    ...caveats,
  ].join('\n');
}

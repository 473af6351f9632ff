import { findGame } from '../catalogue.ts';
import type { Addressed, Game, Input } from '../game.ts';
import { at } from '../lists.ts';
import { hashOf, seedOf } from '../luck.ts';
import { advance, startMatch, type Match } from '../match.ts';
import { parse } from '../parse.ts';
import { ok, type Failure, type Result } from '../result.ts';
import { reject } from './problems.ts';
import { headerCheck, nextCheck, type MatchRecord } from './record.ts';

/** The match after one input, with what that input set off. */
export interface ReplayFrame {
  match: Match;
  cues: Addressed[];
  /** The first frame has none. */
  input?: Input;
}

export interface Replay {
  frames: ReplayFrame[];
  /** The last check, which covers the whole record. */
  seal: string;
}

/** What a player saw and did before the match, if they kept it. */
export interface Witness {
  /** The hash that they were shown, or its beginning, as they typed or copied it. */
  commitment?: string;
  /** The random bytes that they added. */
  bytes?: string;
}

/** How much of the hash the lobby shows. */
const SHORT_HASH = 12;

function checkHash(hash: string, typed: string): Failure | undefined {
  const shown = typed
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .toLowerCase();
  if (!hash.startsWith(shown)) return reject('other-hash', { hash });
  return shown.length < SHORT_HASH ? reject('hash-too-short', { least: SHORT_HASH }) : undefined;
}

function checkLuck({ luck }: MatchRecord, { commitment, bytes }: Witness): Failure | undefined {
  const other = commitment === undefined ? undefined : checkHash(luck.commitment, commitment);
  if (other) return other;
  if (hashOf(luck.secret) !== luck.commitment) return reject('wrong-secret');
  if (seedOf(luck.secret, luck.entropy) !== luck.seed) return reject('wrong-seed');
  if (bytes !== undefined && !luck.entropy.includes(bytes)) return reject('bytes-missing');
  return undefined;
}

/** The match before its first input. */
function opening(record: MatchRecord, catalogue: readonly Game[], witness: Witness): Result<Match> {
  const game = findGame(catalogue, record.game, record.rulesVersion);
  if (!game) return reject('record-rules-unknown', { game: record.game, version: record.rulesVersion });
  const unlucky = checkLuck(record, witness);
  if (unlucky) return unlucky;
  const seats = record.players.length;
  if (seats < game.seats.min || seats > game.seats.max)
    return reject('record-seats', { game: game.name, seats });
  const options = parse(game.options, record.options);
  if (!options.ok) return reject('record-options', { detail: options.error.message });
  if (headerCheck(record) !== record.check) return reject('header-altered');
  return ok(startMatch(game, seats, options.value, record.luck.seed));
}

/** The record's next input, as the rules take it. */
function nextInput(record: MatchRecord, { game, state, status, steps }: Match): Result<Input> {
  const recorded = at(record.inputs, steps);
  const where = { move: steps + 1, moves: record.inputs.length };
  if (status.over) return reject('move-after-end', where);
  if ('timeout' in recorded) return status.timer ? ok('timeout') : reject('move-untimed', where);
  const { seat } = recorded;
  if (seat >= record.players.length) return reject('move-seatless', { ...where, seat });
  const move = parse(game.move, recorded.move);
  if (!move.ok) return reject('move-malformed', { ...where, detail: move.error.message });
  const refusal = game.refusal(game.view(state, seat), seat, move.value);
  return refusal
    ? reject('move-refused', { ...where, detail: refusal.message })
    : ok({ seat, move: move.value });
}

/** Plays a record through the rules, and says where it first goes wrong. */
export function replay(
  record: MatchRecord,
  catalogue: readonly Game[],
  witness: Witness = {},
): Result<Replay> {
  const opened = opening(record, catalogue, witness);
  if (!opened.ok) return opened;
  let match = opened.value;
  let { check } = record;
  const frames: ReplayFrame[] = [{ match, cues: [] }];
  for (const recorded of record.inputs) {
    const input = nextInput(record, match);
    if (!input.ok) return input;
    check = nextCheck(check, input.value);
    if (check !== recorded.check)
      return reject('move-altered', { move: match.steps + 1, moves: record.inputs.length });
    const frame = advance(match, input.value);
    frames.push({ ...frame, input: input.value });
    match = frame.match;
  }

  if (!match.status.over) return reject('record-cut-short', { move: match.steps });
  const result = { winners: match.status.winners, scores: match.game.scores(match.state) };
  if (nextCheck('', result) !== nextCheck('', record.result))
    return reject('result-altered', { result: JSON.stringify(result), scores: result.scores.join(', ') });
  if (record.played && nextCheck(check, record.played.parts) !== record.played.check)
    return reject('parts-altered');
  return ok({ frames, seal: check });
}

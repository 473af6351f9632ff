import { parse } from './parse.ts';
import type { Addressed, Game, Input } from './game.ts';
import { findGame, games } from './games.ts';
import { hashOf, seedOf } from './luck.ts';
import { advance, startMatch, type Match } from './match.ts';
import { headerCheck, nextCheck, type MatchRecord } from './record.ts';

/** The match after one input, with what that input set off. */
export interface Frame {
  match: Match;
  cues: Addressed[];
}

export type Replay = { ok: true; frames: Frame[]; seal: string } | { ok: false; message: string };

export interface ReplayOptions {
  /** The hash that was shown before the match, if the caller kept it. */
  commitment?: string;
  catalogue?: readonly Game[];
}

function luckFault({ luck }: MatchRecord, shown: string | undefined): string | undefined {
  if (shown !== undefined && shown !== luck.commitment) {
    return `The record's hash is ${luck.commitment}, not the one shown before the match.`;
  }
  if (hashOf(luck.secret) !== luck.commitment) {
    return 'The secret behind the seed does not match the hash shown before the match.';
  }
  if (seedOf(luck.secret, luck.entropy) !== luck.seed) {
    return "The seed is not the one that the secret and the players' random bytes give.";
  }
  return undefined;
}

/** The input as the rules take it, or what is wrong with it. */
function admit(match: Match, seats: number, entry: MatchRecord['inputs'][number]): { input: Input } | string {
  const { game, state, status } = match;
  if (status.over) return 'the match was already over.';
  if ('timeout' in entry) return status.timer ? { input: 'timeout' } : 'no timer was running.';
  const { seat } = entry;
  if (seat >= seats) return `there is no seat ${seat}.`;
  const move = parse(game.move, entry.move);
  if (!move.ok) return `it is malformed. ${move.error.message}`;
  const refusal = game.refusal(game.view(state, seat), seat, move.value);
  return refusal ? `the rules refuse it. ${refusal.message}` : { input: { seat, move: move.value } };
}

/** Plays a record through the rules, and says where it first goes wrong. */
export function replay(record: MatchRecord, { commitment, catalogue = games }: ReplayOptions = {}): Replay {
  const fail = (message: string): Replay => ({ ok: false, message });
  const game = findGame(catalogue, record.game, record.rulesVersion);
  if (!game) return fail(`This Tableside does not have version ${record.rulesVersion} of "${record.game}".`);
  const fault = luckFault(record, commitment);
  if (fault) return fail(fault);
  const seats = record.players.length;
  if (seats < game.seats.min || seats > game.seats.max)
    return fail(`${game.name} is not for ${seats} players.`);
  const options = parse(game.options, record.options);
  if (!options.ok) return fail(`The options are wrong. ${options.error.message}`);
  let check = headerCheck(record);
  if (check !== record.check) return fail('The players, options, date or luck have been altered.');

  let match = startMatch(game, seats, options.value, record.luck.seed);
  const frames: Frame[] = [{ match, cues: [] }];
  for (const [index, entry] of record.inputs.entries()) {
    const where = `Move ${index + 1} of ${record.inputs.length}`;
    const admitted = admit(match, seats, entry);
    if (typeof admitted === 'string') return fail(`${where} is wrong: ${admitted}`);
    check = nextCheck(check, admitted.input);
    if (check !== entry.check) return fail(`${where} has been altered: it does not match its check.`);
    const frame = advance(match, admitted.input);
    frames.push(frame);
    match = frame.match;
  }

  if (!match.status.over) return fail(`The record stops after move ${match.steps}, before the match ended.`);
  const result = { winners: match.status.winners, scores: game.scores(match.state) };
  if (nextCheck('', result) !== nextCheck('', record.result)) {
    return fail(`The result has been altered: the moves give ${JSON.stringify(result)}.`);
  }
  return { ok: true, frames, seal: check };
}

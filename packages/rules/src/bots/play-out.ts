import { isSaying, type Bot, type Setting } from './bot.ts';
import type { Addressed, Input, Seat } from '../game.ts';
import { at, range } from '../lists.ts';
import { advance, type Match } from '../match.ts';
import { parse } from '../parse.ts';
import type { Random } from '../random.ts';

/** A timer runs out after this many acts, which is about as many as bots at a table have time for. */
const ACTS_PER_TIMER = 30;
/** When nobody acts, as much time passes as this many acts would take. */
const LULL = 3;

export interface Step {
  before: Match;
  input: Input;
  match: Match;
  cues: Addressed[];
}

/** The match cannot go on, because of what the players in these seats did or did not do. */
export class Foul extends Error {
  readonly seats: Seat[];
  readonly match: Match;

  constructor(what: string, seats: Seat[], match: Match, options?: ErrorOptions) {
    super(what, options);
    this.seats = seats;
    this.match = match;
  }
}

/** What the players of one match know besides their views. The notes are by seat. */
export type Company = Pick<Setting, 'bots' | 'heard' | 'timeLeft'> & { notes: Setting['notes'][] };

function checked(match: Match, seat: Seat, view: unknown, move: unknown): Input {
  const parsed = parse(match.game.move, move);
  const refusal = parsed.ok ? match.game.refusal(view, seat, parsed.value) : parsed.error;
  if (parsed.ok && !refusal) return { seat, move: parsed.value };
  throw new Foul(`chose ${JSON.stringify(move)}, which is refused: ${refusal?.message}`, [seat], match);
}

/** Asks the players in a random order, until one of them acts. */
export function nextAct(
  match: Match,
  players: readonly Bot[],
  { notes, ...table }: Company,
  random: Random,
): Input | Setting['heard'][number] | undefined {
  const { game, state } = match;
  for (const seat of random.shuffle(range(players.length))) {
    const view = game.view(state, seat);
    let act: unknown;
    try {
      act = at(players, seat)(view, seat, random, {
        ...table,
        rulesVersion: game.version,
        notes: at(notes, seat),
      });
    } catch (cause) {
      throw new Foul(`failed: ${String(cause)}`, [seat], match, { cause });
    }
    if (isSaying(act)) return { seat, phrase: act.say };
    if (act !== undefined && act !== null) return checked(match, seat, view, act);
  }
  return undefined;
}

/** Plays a match to its end without a server or a clock. The players not listed in `bots` count as people. */
export function* playOut(
  start: Match,
  players: readonly Bot[],
  random: Random,
  bots: Seat[] = [],
): Generator<Step> {
  const table: Company = { bots, heard: [], timeLeft: null, notes: players.map(() => ({})) };
  let match = start;
  let timed: { id: number | undefined; acts: number } = { id: undefined, acts: 0 };
  while (!match.status.over) {
    const { timer, waitingOn } = match.status;
    if (timer?.id !== timed.id) timed = { id: timer?.id, acts: 0 };
    table.timeLeft = timer ? 1 - timed.acts / ACTS_PER_TIMER : null;
    const act = timer && timed.acts >= ACTS_PER_TIMER ? 'timeout' : nextAct(match, players, table, random);
    timed.acts += act === undefined ? LULL : 1;
    const said = typeof act === 'object' && 'phrase' in act;
    table.heard = said && !bots.includes(act.seat) ? [act] : [];
    if (act === undefined || said) {
      if (timer) continue;
      throw new Foul('made no move when the game was waiting for one', waitingOn, match);
    }
    const step = { before: match, input: act, ...advance(match, act) };
    match = step.match;
    yield step;
  }
}

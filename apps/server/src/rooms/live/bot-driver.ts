import { ok, type ChatLine } from '@tableside/protocol';
import { isSaying, type Match, type Seat, type Setting } from '@tableside/rules';
import type { Answer, Question } from '../../bots/think.ts';
import { isGameFault } from '../../platform/problems.ts';
import { decideMove, isTooLong } from '../model/decide-match.ts';
import { NOTHING_TO_DO, type Decision, type Facts } from '../model/decision.ts';
import {
  isBot,
  isFinishing,
  isRunning,
  memberOf,
  conductOf,
  seatOf,
  type Member,
  type RoomData,
  type RoomState,
} from '../model/state.ts';
import { timeLeft, timerWaitsFor } from '../model/timer.ts';
import type { Job, Submit } from './alarm.ts';
import type { Services } from './services.ts';

/** Bots wait for a lull while people move things about, but for no more than this many of their delays. */
const PATIENCE = 3;
/** Bots that finish a tournament's table, which every other is waiting for, go this many times as fast. */
const HASTE = 40;
const PHRASES_KEPT = 6;

type Playing = RoomState & { match: Match };

const memberAt = (room: RoomData, seat: Seat): Member => memberOf(room, room.seats[seat] ?? '');

const botSeats = (room: RoomData): Seat[] =>
  room.members.filter((member) => isBot(member) || member.covered).map(({ id }) => room.seats.indexOf(id));

/** How much of the game's own timer is left, from 1 down to 0. */
function sandLeft(state: RoomState, now: number): Setting['timeLeft'] {
  if (state.timer?.kind !== 'game') return null;
  return timerWaitsFor(state).length > 0 ? 1 : timeLeft(state, now) / state.timer.totalMs;
}

/** Plays the seats of a room's bots, and of the people whom they cover. Their thinking is done outside the room's queue. */
export class BotDriver {
  readonly #services: Services;
  #waiting: { phase: number; since: number } | undefined;
  #notes: { match: number | undefined; bySeat: Answer['notes'] } = { match: undefined, bySeat: {} };
  #heard: (Setting['heard'][number] & { phase: number })[] = [];
  #phrases = 0;
  /** The number of a match whose bots ran out of time. They are not asked again, since every room waits for the same threads. */
  #stalledIn: number | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Takes note of a stock phrase that a player has said, for the bots to react to. */
  hear({ member, phrase }: ChatLine, { room, phase }: RoomState): void {
    const seat = seatOf(room, member);
    if (phrase === undefined || seat === null || botSeats(room).includes(seat)) return;
    this.#heard = [...this.#heard, { seat, phrase, phase }].slice(-PHRASES_KEPT);
    this.#phrases += 1;
  }

  /** The job of making the next bot's move. Against a timer every bot may have something to do. */
  job(state: RoomState): Job | undefined {
    if (!isRunning(state) || state.match.status.over || isTooLong(state.match)) return undefined;
    const { timer, waitingOn } = state.match.status;
    const seats = botSeats(state.room).filter((seat) => timer ?? waitingOn.includes(seat));
    if (seats.length === 0) return undefined;
    return {
      cause: [
        state.room.current?.number,
        state.match.steps,
        state.timer?.since,
        this.#phrases,
        ...seats,
      ].join(),
      waitMs: () => this.#beginWaiting(state),
      run: async (submit) => {
        const outcome = await this.#act(state, seats, submit);
        if (outcome === 'failed') return 'again';
        // As the sand runs, a bot may think better of something. While it stands, one may answer what another said.
        return timer && (outcome === 'acted' || timerWaitsFor(state).length === 0) ? 'again' : 'done';
      },
    };
  }

  #paceOf({ room, match: { game, state } }: Playing): number {
    const { bots, editions, logger } = this.#services;
    const own = game.edition ? editions.peek(game.edition)?.bots : bots[game.id];
    try {
      return own?.pace(game.view(state, 'spectator'), botSeats(room)) ?? 1;
    } catch (err) {
      logger.error({ room: room.code, err }, 'A bot failed');
      return 1;
    }
  }

  #beginWaiting(state: Playing): number {
    const { room, phase } = state;
    const { botDelayMs, clock } = this.#services;
    const usual = isFinishing(room) ? botDelayMs / HASTE : botDelayMs;
    const delay = usual * this.#paceOf(state);
    if (this.#waiting?.phase !== phase) this.#waiting = { phase, since: clock.now() };
    const patienceLeft = this.#waiting.since + PATIENCE * delay - clock.now();
    return Math.max(0, Math.min(delay, patienceLeft));
  }

  /** If a bot fails, or the game does at its move, a random move keeps the match going. */
  async #act(state: Playing, seats: Seat[], submit: Submit): Promise<'acted' | 'idle' | 'failed'> {
    const { thinker, logger } = this.#services;
    this.#waiting = undefined;
    const atRandom = (facts: Facts): Decision => this.#atRandom(facts, state, seats);
    const number = state.room.current?.number;
    if (this.#stalledIn === number) return (await submit(atRandom)).ok ? 'acted' : 'failed';
    let decide = atRandom;
    try {
      const answer = await thinker.think(this.#questionFor(state, seats));
      if (answer === 'busy') return 'failed';
      Object.assign(this.#notes.bySeat, answer.notes);
      const { act } = answer;
      if (!act) return 'idle';
      decide = (facts) => this.#decide(facts, state, act);
    } catch (err) {
      logger.error({ room: state.room.code, err }, 'A bot failed');
      if (state.match.game.edition && (Object(err) as Error).name === 'AbortError') this.#stalledIn = number;
    }
    const first = await submit(decide);
    const ack = isGameFault(first) ? await submit(atRandom) : first;
    return ack.ok ? 'acted' : 'failed';
  }

  #questionFor(state: Playing, seats: Seat[]): Question {
    const { botRandom, clock, editions } = this.#services;
    const { room, match, phase } = state;
    if (this.#notes.match !== room.current?.number) this.#notes = { match: room.current?.number, bySeat: {} };
    const heard = this.#heard.splice(0).filter((each) => each.phase === phase);
    const outside = editions.peek(match.game.edition);
    return {
      game: match.game.id,
      ...(outside && { outside: { edition: outside.edition, code: outside.rules.code } }),
      seed: botRandom.below(2 ** 32),
      setting: {
        rulesVersion: match.game.version,
        timeLeft: sandLeft(state, clock.now()),
        bots: botSeats(room),
        heard,
      },
      sights: botRandom.shuffle(seats).map((seat) => ({
        seat,
        level: memberAt(room, seat).level ?? 'strong',
        view: match.game.view(match.state, seat),
        notes: this.#notes.bySeat[seat] ?? {},
      })),
    };
  }

  #decide(facts: Facts, state: Playing, { seat, what }: NonNullable<Answer['act']>): Decision {
    const { logger } = this.#services;
    if (isSaying(what)) {
      const member = memberAt(facts.state.room, seat);
      const text = state.match.game.phrases?.[what.say];
      // A bot that covers for a person puts no words in their mouth.
      if (text === undefined || !isBot(member)) return NOTHING_TO_DO;
      if (member.muted || conductOf(facts.state.room)?.chat === 'off') return NOTHING_TO_DO;
      return ok({ type: 'said', member: member.id, text, phrase: what.say });
    }
    const decision = decideMove(facts, seat, { phase: state.phase, move: what });
    if (decision.ok) return decision;
    logger.error({ room: state.room.code }, `A bot's move was refused as ${decision.error.reason}`);
    return this.#atRandom(facts, state, [seat]);
  }

  #atRandom(facts: Facts, { match: { game, state }, phase }: Playing, seats: Seat[]): Decision {
    for (const seat of seats) {
      const move = game.randomMove(game.view(state, seat), seat, this.#services.botRandom);
      if (move !== undefined) return decideMove(facts, seat, { phase, move });
    }
    return NOTHING_TO_DO;
  }
}

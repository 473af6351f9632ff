import type { Match, Seat } from '@tableside/rules';
import { decideMove } from '../model/decide-match.ts';
import { NOTHING_TO_DO, type Decision, type Facts } from '../model/decision.ts';
import { isBot, isRunning, memberOf, type RoomData, type RoomState } from '../model/state.ts';
import type { Job } from './alarm.ts';
import type { Services } from './services.ts';

/** Bots wait for a lull while people move things about, but for no more than this many of their delays. */
const PATIENCE = 3;

const botSeats = (room: RoomData): Seat[] =>
  room.members.filter((member) => isBot(member) || member.covered).map(({ id }) => room.seats.indexOf(id));

/** Plays the seats of a room's bots, and of the people whom they cover. */
export class BotDriver {
  readonly #services: Services;
  #waiting: { phase: number; since: number } | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  /** The job of making the next bot's move. */
  job(state: RoomState): Job | undefined {
    const seats = botSeats(state.room);
    if (!isRunning(state) || seats.length === 0) return undefined;
    const { room, match, phase } = state;
    return {
      cause: `${room.current?.number} ${match.steps} ${seats.join()}`,
      waitMs: () => this.#beginWaiting(match, phase),
      decide: (facts) => this.#firstMove(facts, match, seats),
    };
  }

  #beginWaiting({ game, state }: Match, phase: number): number {
    const { bots, botDelayMs, clock } = this.#services;
    const delay = botDelayMs * (bots[game.id]?.pace(game.view(state, 'spectator')) ?? 1);
    if (this.#waiting?.phase !== phase) this.#waiting = { phase, since: clock.now() };
    const patienceLeft = this.#waiting.since + PATIENCE * delay - clock.now();
    return Math.max(0, Math.min(delay, patienceLeft));
  }

  #firstMove(facts: Facts, match: Match, seats: Seat[]): Decision {
    this.#waiting = undefined;
    for (const seat of this.#services.botRandom.shuffle(seats)) {
      const decision = this.#move(facts, match, seat);
      if (decision !== NOTHING_TO_DO) return decision;
    }
    return NOTHING_TO_DO;
  }

  /** If the game has no bots, or its bot fails, a random move keeps the match going. */
  #move(facts: Facts, { game, state }: Match, seat: Seat): Decision {
    const { bots, botRandom, logger } = this.#services;
    const { room, phase } = facts.state;
    const view = game.view(state, seat);
    const check = (move: unknown): Decision =>
      move === undefined ? NOTHING_TO_DO : decideMove(facts, seat, { phase, move });
    const strategy = bots[game.id]?.[memberOf(room, room.seats[seat] ?? '').level ?? 'strong'];
    if (strategy) {
      try {
        const decision = check(strategy(view, seat, botRandom, game.version));
        if (decision.ok) return decision;
        logger.error({ room: room.code }, `A bot's move was refused as ${decision.error.code}`);
      } catch (err) {
        logger.error({ room: room.code, err }, 'A bot failed');
      }
    }
    return check(game.randomMove(view, seat, botRandom));
  }
}

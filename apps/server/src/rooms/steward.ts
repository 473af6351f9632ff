import { LIMITS, type Ack, type Cancel } from '@tableside/protocol';
import type { Match, Seat } from '@tableside/rules';
import { decideMove } from './decide.ts';
import type { Decision, Situation } from './decision.ts';
import type { Presence } from './presence.ts';
import type { Services } from './services.ts';
import { isBot, isPlaying, memberOf, type RoomState, type Table } from './state.ts';
import { awaitedPeople, timeLeft } from './timer.ts';
import { UNAVAILABLE } from './writer.ts';

const RETRY_MS = 1000;
/** Bots wait for a lull while people move things about, but for no more than this many of their delays. */
const BOT_PATIENCE = 3;

interface Ward {
  readonly state: RoomState;
  readonly presence: Presence;
  readonly failedAt: number;
  submit(decide: (situation: Situation) => Decision): Promise<Ack>;
}

/** Something to do after a wait. It stands for as long as its `cause` stays the same. */
interface Duty {
  cause: unknown;
  afterMs(): number;
  decide(situation: Situation): Decision;
}

const botSeats = (table: Table): Seat[] =>
  table.members.filter((member) => isBot(member) || member.covered).map(({ id }) => table.seats.indexOf(id));

/** Does what no person asks for: bots' moves, timeouts, and passing on the host's role. */
export class Steward {
  readonly #room: Ward;
  readonly #services: Services;
  readonly #armed = new Map<string, { cause: unknown; cancel: Cancel }>();

  #botsHeld: { phase: number; since: number } | undefined;

  constructor(room: Ward, services: Services) {
    this.#room = room;
    this.#services = services;
  }

  /** Called after every change. Only a server with a member connected acts, so an empty room stands still. */
  review(): void {
    const { state, presence } = this.#room;
    if (presence.here.members.length === 0) return this.stop();
    const running = isPlaying(state) && !state.table.paused;
    this.#arm('bots', running ? this.#botDuty(state, state.match) : undefined);
    this.#arm('timer', running ? this.#timerDuty(state) : undefined);
    this.#arm('host', this.#hostDuty(state, presence));
  }

  stop(): void {
    for (const { cancel } of this.#armed.values()) cancel();
    this.#armed.clear();
  }

  #arm(name: string, duty: Duty | undefined): void {
    const armed = this.#armed.get(name);
    if (armed?.cause === duty?.cause) return;
    armed?.cancel();
    if (!duty) return void this.#armed.delete(name);
    const { clock } = this.#services;
    const act = async (): Promise<void> => {
      const stands = (): boolean => this.#armed.get(name) === standing;
      // The room may move on while this waits its turn, or may turn out to have moved on at another server.
      const ack = await this.#room.submit((situation) => (stands() ? duty.decide(situation) : undefined));
      if (!ack.ok && stands()) standing.cancel = clock.after(RETRY_MS, () => void act());
    };
    const standing = { cause: duty.cause, cancel: clock.after(duty.afterMs(), () => void act()) };
    this.#armed.set(name, standing);
  }

  #botDuty({ table, phase }: RoomState, match: Match): Duty | undefined {
    const seats = botSeats(table);
    if (seats.length === 0) return undefined;
    const { bots, botDelayMs, botRandom, clock } = this.#services;
    const { game } = match;
    return {
      cause: `${table.current?.number} ${match.steps} ${seats.join()}`,
      afterMs: () => {
        const delay = botDelayMs * (bots[game.id]?.pace(game.view(match.state, 'spectator')) ?? 1);
        if (this.#botsHeld?.phase !== phase) this.#botsHeld = { phase, since: clock.now() };
        return Math.max(0, Math.min(delay, this.#botsHeld.since + BOT_PATIENCE * delay - clock.now()));
      },
      decide: (situation) => {
        this.#botsHeld = undefined;
        for (const seat of botRandom.shuffle(seats)) {
          const decision = this.#botMove(situation, match, seat);
          if (decision) return decision;
        }
        return undefined;
      },
    };
  }

  /** A bot that fails makes a random move instead, so that it never stalls the table. */
  #botMove(situation: Situation, { game, state }: Match, seat: Seat): Decision {
    const { bots, botRandom, log } = this.#services;
    const { table, phase } = situation.state;
    const view = game.view(state, seat);
    const check = (move: unknown): Decision =>
      move === undefined ? undefined : decideMove(situation, seat, { phase, move });
    const own = bots[game.id];
    try {
      const level = memberOf(table, table.seats[seat] ?? '').level ?? 'strong';
      const decision = check(
        own ? own[level](view, seat, botRandom, game.version) : game.randomMove(view, seat, botRandom),
      );
      if (!decision || !('error' in decision)) return decision;
      log.error({ room: table.code }, `A bot's move was refused as ${decision.error.code}`);
    } catch (err) {
      log.error({ room: table.code, err }, 'A bot failed');
    }
    return check(game.randomMove(view, seat, botRandom));
  }

  #timerDuty(state: RoomState): Duty | undefined {
    const { timer } = state;
    if (!timer) return undefined;
    return {
      cause: timer,
      afterMs: () => timeLeft(state, this.#services.clock.now()),
      decide: ({ state: now }) => {
        // While the store was failing nobody could move, so the time starts afresh.
        if (this.#room.failedAt >= timer.since) return { type: 'woke' };
        return timer.kind === 'game'
          ? { type: 'timed-out' }
          : { type: 'covered', members: awaitedPeople(now) };
      },
    };
  }

  #hostDuty({ table: { host } }: RoomState, presence: Presence): Duty | undefined {
    const { clock, relay } = this.#services;
    if (presence.has(host)) return undefined;
    const since = presence.awaySince(host);
    return {
      cause: `${host} ${since}`,
      afterMs: () => Math.max(0, since + LIMITS.hostAfterMs - clock.now()),
      decide: ({ state: { table } }) => {
        const heir = [...table.seats, ...table.members.map(({ id }) => id)].find((id) => presence.has(id));
        return heir === undefined || !relay.working ? UNAVAILABLE : { type: 'hosted', member: heir };
      },
    };
  }
}

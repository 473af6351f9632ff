import { LIMITS, ok, type ChatLine } from '@tableside/protocol';
import { NOTHING_TO_DO, type Decision, type Facts } from '../model/decision.ts';
import { awaySince, type Presence } from '../model/presence.ts';
import { isRunning, type RoomState, type Timer } from '../model/state.ts';
import { awaitedPeople, timeLeft } from '../model/timer.ts';
import { Alarm, type Job, type Submit } from './alarm.ts';
import { BotDriver } from './bot-driver.ts';
import type { Services } from './services.ts';

interface Scheduled {
  submit: Submit;
  /** When the store last failed the room. */
  failedAt(): number;
}

/** Does what no person asks for: bots' moves, timeouts, and passing on the host's role. */
export class Scheduler {
  readonly #room: Scheduled;
  readonly #services: Services;
  readonly #bots: BotDriver;
  readonly #alarms: Record<'bots' | 'timer' | 'host', Alarm>;

  constructor(room: Scheduled, services: Services) {
    this.#room = room;
    this.#services = services;
    this.#bots = new BotDriver(services);
    const alarm = (): Alarm => new Alarm(services.clock, room.submit);
    this.#alarms = { bots: alarm(), timer: alarm(), host: alarm() };
  }

  /** Sets the alarms for the room as it now stands, and for a line of chat if one has just been said. */
  review(state: RoomState, presence: Presence, said?: ChatLine): void {
    if (said) this.#bots.hear(said, state);
    this.#alarms.bots.set(this.#bots.job(state));
    this.#alarms.timer.set(this.#timerJob(state));
    this.#alarms.host.set(this.#hostJob(state, presence));
  }

  stop(): void {
    for (const alarm of Object.values(this.#alarms)) alarm.set(undefined);
  }

  #timerJob(state: RoomState): Job | undefined {
    const { timer } = state;
    if (!timer || !isRunning(state)) return undefined;
    return {
      cause: timer,
      waitMs: () => timeLeft(state, this.#services.clock.now()),
      run: async (submit) => ((await submit((facts) => this.#timeUp(facts, timer))).ok ? 'done' : 'again'),
    };
  }

  #timeUp({ state }: Facts, timer: Timer): Decision {
    // While the store was failing nobody could move, so the time starts afresh.
    if (this.#room.failedAt() >= timer.since) return ok({ type: 'woke' });
    return ok(
      timer.kind === 'game' ? { type: 'timed-out' } : { type: 'covered', members: awaitedPeople(state) },
    );
  }

  #hostJob({ room: { host } }: RoomState, presence: Presence): Job | undefined {
    const { clock } = this.#services;
    if (presence.members.has(host)) return undefined;
    const since = awaySince(presence, host);
    return {
      cause: `${host} ${since}`,
      waitMs: () => Math.max(0, since + LIMITS.hostAfterMs - clock.now()),
      // Once the role has passed on, the cause is gone, and with it this job.
      run: (submit) => submit((facts) => this.#passRole(facts)).then(() => 'again'),
    };
  }

  #passRole({ state: { room }, presence }: Facts): Decision {
    const heir = [...room.seats, ...room.members.map(({ id }) => id)].find((id) => presence.members.has(id));
    // Without the relay, the host may only seem away.
    return heir !== undefined && this.#services.relay.working
      ? ok({ type: 'hosted', member: heir })
      : NOTHING_TO_DO;
  }
}

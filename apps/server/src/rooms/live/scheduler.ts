import { LIMITS, ok } from '@tableside/protocol';
import { NOTHING_TO_DO } from '../model/decision.ts';
import { awaySince, type Presence } from '../model/presence.ts';
import { isRunning, type RoomState } from '../model/state.ts';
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

  /** Sets the alarms for the room as it now stands. */
  review(state: RoomState, presence: Presence): void {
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
      decide: (facts) => {
        // While the store was failing nobody could move, so the time starts afresh.
        if (this.#room.failedAt() >= timer.since) return ok({ type: 'woke' });
        if (timer.kind === 'game') return ok({ type: 'timed-out' });
        return ok({ type: 'covered', members: awaitedPeople(facts.state) });
      },
    };
  }

  #hostJob({ room: { host } }: RoomState, presence: Presence): Job | undefined {
    const { clock, relay } = this.#services;
    if (presence.members.has(host)) return undefined;
    const since = awaySince(presence, host);
    return {
      cause: `${host} ${since}`,
      persists: true,
      waitMs: () => Math.max(0, since + LIMITS.hostAfterMs - clock.now()),
      decide: ({ state: { room }, presence: { members } }) => {
        const heir = [...room.seats, ...room.members.map(({ id }) => id)].find((id) => members.has(id));
        // Without the relay, the host may only seem away.
        return heir !== undefined && relay.working ? ok({ type: 'hosted', member: heir }) : NOTHING_TO_DO;
      },
    };
  }
}

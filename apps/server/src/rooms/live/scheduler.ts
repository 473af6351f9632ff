import { ok, type Cancel, type ChatLine } from '@tableside/protocol';
import { NOTHING_TO_DO, type Decision, type Facts } from '../model/decision.ts';
import { dropoutDuty, hostDuty, timeUp, type Duty } from '../model/duties.ts';
import { isOccupied, type Presence } from '../model/presence.ts';
import { isRunning, playingPeople, type RoomState, type Timer } from '../model/state.ts';
import { awaitedPeople, isHeld, leadsToPerson, timeLeft } from '../model/timer.ts';
import { Alarm, type Job, type Submit } from './alarm.ts';
import { BotDriver } from './bot-driver.ts';
import type { Services } from './services.ts';

const PLACE_AGAIN_MS = 1000;

type Task = 'bots' | 'timer' | 'host' | 'dropout';

interface Scheduled {
  submit: Submit;
  /** When the store last failed the room. */
  failedAt(): number;
  takeBotPlace(): Cancel | undefined;
  /** Asks for `review` or `standBy` to be called again. */
  review(): void;
}

/** Does what no person asks for: bots' moves, timeouts, cover, and passing on the host's role. */
export class Scheduler {
  readonly #room: Scheduled;
  readonly #services: Services;
  readonly #bots: BotDriver;
  readonly #alarms: Record<Task, Alarm>;
  /** The last timer that was seen waiting for someone. */
  #held: Timer | undefined;
  /** Gives back the place that the room holds while only bots play. */
  #botPlace: Cancel | undefined;
  #closed = false;
  readonly #loadedAt: number;

  constructor(room: Scheduled, services: Services) {
    this.#room = room;
    this.#services = services;
    this.#loadedAt = services.clock.now();
    this.#bots = new BotDriver(services);
    const alarm = (): Alarm => new Alarm(services.clock, room.submit);
    this.#alarms = { bots: alarm(), timer: alarm(), host: alarm(), dropout: alarm() };
  }

  /** Sets the alarms for the room as it now stands, and for a line of chat if one has just been said. */
  review(state: RoomState, presence: Presence, said?: ChatLine): void {
    if (this.#closed) return;
    if (said) this.#bots.hear(said, state);
    const host = this.#dutyJob(hostDuty(state, presence));
    if (isRunning(state) && playingPeople(state.room).length === 0) {
      this.#botPlace ??= this.#room.takeBotPlace();
      if (!this.#botPlace) return this.#set({ bots: this.#placeJob(state), host });
    } else this.#leaveBotPlace();
    this.#set({
      bots: this.#bots.job(state),
      timer: this.#timerJob(state, presence),
      host,
      dropout: this.#dutyJob(dropoutDuty(state, presence)),
    });
  }

  /** For a server with no member connected. An empty room stands still, but some play up to a person's turn. */
  standBy(state: RoomState, presence: Presence): void {
    this.#leaveBotPlace();
    if (state.room.unhurried && state.timer && isHeld(state, presence)) this.#held = state.timer;
    const playsOn =
      (state.room.unhurried || state.room.tournament) && !isOccupied(presence) && leadsToPerson(state);
    this.#set({
      bots: playsOn ? this.#bots.job(state) : undefined,
      dropout: this.#desertionJob(state, presence),
    });
  }

  close(): void {
    this.#leaveBotPlace();
    this.#set({});
    this.#closed = true;
  }

  #set({ bots, timer, host, dropout }: Partial<Record<Task, Job>>): void {
    if (this.#closed) return;
    this.#alarms.bots.set(bots);
    this.#alarms.timer.set(timer);
    this.#alarms.host.set(host);
    this.#alarms.dropout.set(dropout);
  }

  #leaveBotPlace(): void {
    this.#botPlace?.();
    this.#botPlace = undefined;
  }

  /** The table stands still until a place is free, and so does its timer. */
  #placeJob({ timer }: RoomState): Job {
    this.#held = timer ?? undefined;
    const run = async (): Promise<'again'> => {
      this.#room.review();
      return 'again';
    };
    return { cause: 'no place', waitMs: () => PLACE_AGAIN_MS, run };
  }

  #timerJob(state: RoomState, presence: Presence): Job | undefined {
    const { timer } = state;
    if (!timer || !isRunning(state)) return undefined;
    if (isHeld(state, presence)) return void (this.#held = timer);
    return {
      cause: timer,
      waitMs: () => (timer === this.#held ? 0 : timeLeft(state, this.#services.clock.now())),
      run: async (submit) => ((await submit((facts) => this.#timeUp(facts, timer))).ok ? 'done' : 'again'),
    };
  }

  #timeUp({ state }: Facts, timer: Timer): Decision {
    // While the timer was held or the store was failing, somebody could not move, so the time starts afresh.
    const wasUnfair = timer === this.#held || this.#room.failedAt() >= timer.since;
    // Only the stored dates say that such a timer has run out, and the time of day may have been set since.
    const wasOverWhenLoaded = timer.since < this.#loadedAt && timer.since + timer.leftMs <= this.#loadedAt;
    return ok(wasUnfair || wasOverWhenLoaded ? { type: 'woke' } : timeUp(state));
  }

  /** A round waits for every table, so a tournament's turn clock covers for people even when they have all gone. */
  #desertionJob(state: RoomState, presence: Presence): Job | undefined {
    const { tournament, turnSeconds } = state.room;
    const members = awaitedPeople(state);
    if (!tournament || !turnSeconds || isOccupied(presence) || !isRunning(state) || members.length === 0)
      return undefined;
    const job = this.#dutyJob({ at: 0, event: { type: 'covered', members } });
    // The time runs from when this server saw the table empty, so a restart costs nobody a turn.
    return job && { ...job, waitMs: () => turnSeconds * 1000 };
  }

  #dutyJob(duty: Duty | undefined): Job | undefined {
    if (!duty) return undefined;
    const { clock } = this.#services;
    const decide = ({ knowsPresence }: Facts): Decision => (knowsPresence ? ok(duty.event) : NOTHING_TO_DO);
    return {
      cause: JSON.stringify(duty),
      waitMs: () => Math.max(0, duty.at - clock.now()),
      // Once it is done the cause is gone, and with it this job.
      run: (submit) => submit(decide).then(() => 'again'),
    };
  }
}

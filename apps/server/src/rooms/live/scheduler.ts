import { ok, type Ack, type Cancel, type ChatLine } from '@tableside/protocol';
import { isGameFault } from '../../platform/problems.ts';
import { NOTHING_TO_DO, type Decision, type Facts } from '../model/decision.ts';
import { dropoutDuty, hostDuty, timeUp, type Duty } from '../model/duties.ts';
import { isOccupied, type Presence } from '../model/presence.ts';
import { isRunning, playingPeople, type RoomState, type Timer } from '../model/state.ts';
import { awaitedPeople, isHeld, leadsToPerson, timeLeft } from '../model/timer.ts';
import { Alarm, type Job, type Submit } from './alarm.ts';
import { BotDriver } from './bot-driver.ts';
import type { Services } from './services.ts';

const SLOT_AGAIN_MS = 1000;
/** Sockets that died while the server slept count as connected for up to 20 s. */
const WAKING_MS = 25_000;

/** A match is given up once its game has thrown at this many bots' moves or timeouts in a row. */
const MOST_FAULTS = 6;

type Task = 'bots' | 'timer' | 'host' | 'dropout';

interface Scheduled {
  submit: Submit;
  /** When the store last failed the room. */
  failedAt(): number;
  takeBotSlot(): Cancel | undefined;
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
  /** Gives back the slot that the room holds while only bots play. */
  #botSlot: Cancel | undefined;
  /** When a move was last turned away through no fault of its own. */
  #excusedAt = -Infinity;
  #wokeAt = -Infinity;
  #faults = 0;
  #closed = false;
  readonly #loadedAt: number;

  constructor(room: Scheduled, services: Services) {
    this.#room = room;
    this.#services = services;
    this.#loadedAt = services.clock.now();
    this.#bots = new BotDriver(services);
    const alarm = (): Alarm => new Alarm(services.clock, (decide) => this.#submit(decide));
    this.#alarms = { bots: alarm(), timer: alarm(), host: alarm(), dropout: alarm() };
  }

  /** Sets the alarms for the room as it now stands, and for a line of chat if one has just been said. */
  review(state: RoomState, presence: Presence, said?: ChatLine): void {
    if (this.#closed) return;
    if (said) this.#bots.hear(said, state);
    const host = this.#dutyJob(hostDuty(state, presence));
    if (isRunning(state) && playingPeople(state.room).length === 0) {
      this.#botSlot ??= this.#room.takeBotSlot();
      if (!this.#botSlot) return this.#set({ bots: this.#slotJob(state), host });
    } else this.#leaveBotSlot();
    this.#set({
      bots: this.#bots.job(state),
      timer: this.#timerJob(state, presence),
      host,
      dropout: this.#dutyJob(dropoutDuty(state, presence)),
    });
  }

  /** For a server with no member connected. An empty room stands still, but some play up to a person's turn. */
  standBy(state: RoomState, presence: Presence): void {
    this.#leaveBotSlot();
    if (state.room.unhurried && state.timer && isHeld(state, presence)) this.#held = state.timer;
    const leadsOn =
      (state.room.unhurried || state.room.tournament) && !isOccupied(presence) && leadsToPerson(state);
    this.#set({
      bots: leadsOn ? this.#bots.job(state) : undefined,
      dropout: this.#desertionJob(state, presence),
    });
  }

  /** Somebody could not move just now, so the timer that is running must not run out. */
  excuse(): void {
    this.#excusedAt = this.#services.clock.now();
  }

  woke(): void {
    this.#wokeAt = this.#services.clock.now();
  }

  close(): void {
    this.#leaveBotSlot();
    this.#set({});
    this.#closed = true;
  }

  /** A person whose move fails is told, and can try another. Nobody would see why a bot or a timer stood still. */
  async #submit(decide: Parameters<Submit>[0]): Promise<Ack> {
    const ack = await this.#room.submit(decide);
    this.#faults = isGameFault(ack) ? this.#faults + 1 : 0;
    if (this.#faults < MOST_FAULTS) return ack;
    this.#faults = 0;
    return this.#room.submit(({ state }) =>
      isRunning(state) ? ok({ type: 'abandoned', spoiled: true }) : NOTHING_TO_DO,
    );
  }

  #set({ bots, timer, host, dropout }: Partial<Record<Task, Job>>): void {
    if (this.#closed) return;
    this.#alarms.bots.set(bots);
    this.#alarms.timer.set(timer);
    this.#alarms.host.set(host);
    this.#alarms.dropout.set(dropout);
  }

  #leaveBotSlot(): void {
    this.#botSlot?.();
    this.#botSlot = undefined;
  }

  /** The table stands still until a slot is free, and so does its timer. */
  #slotJob({ timer }: RoomState): Job {
    this.#held = timer ?? undefined;
    const run = async (): Promise<'again'> => {
      this.#room.review();
      return 'again';
    };
    return { cause: 'no slot', waitMs: () => SLOT_AGAIN_MS, run };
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

  #timeUp({ state, now }: Facts, timer: Timer): Decision {
    // If somebody could not move while the timer ran, it starts afresh.
    const hinderedAt = Math.max(this.#room.failedAt(), this.#excusedAt);
    const wasUnfair = timer === this.#held || hinderedAt >= timer.since || now < this.#wokeAt + WAKING_MS;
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

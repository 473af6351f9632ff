import type { Alert, Cancel, Clock, Occasion } from '@tableside/protocol';
import { findGame, type Game } from '@tableside/rules';
import type { RoomEvent } from '../model/events.ts';
import { occasionsOf, onTurn } from '../model/occasions.ts';
import { findMember, type RoomState } from '../model/state.ts';

/** Long enough for a page to reload, or to go from a tournament to its table. */
const GRACE_MS = 3000;
/** After an alert, news of the next turn waits this long. In a run of quick turns it is then never sent. */
const QUIET_MS = 30_000;
const NUDGE_AGAIN_MS = 300_000;
const KEPT_SECONDS = { unhurried: 7 * 24 * 3600, usual: 3600 };

export interface Telling {
  /** How long the alert is worth delivering. */
  keptSeconds: number;
  /** It clears an alert that the person has answered with a move. */
  isOwnDoing: boolean;
}

/** Gets an alert to the devices of whoever holds a place. */
export interface Alerts {
  tell(holder: string, alert: Alert, telling: Telling): void;
}

interface Needs {
  alerts: Alerts;
  clock: Clock;
  catalogue: readonly Game[];
}

interface Alerted {
  state(): RoomState;
  /** Undefined while that cannot be known. */
  isLooking(member: string): boolean | undefined;
}

/** What is remembered of one member. */
interface Case {
  /** What they are to be told, once they are away. */
  owed?: Occasion;
  /** When they stopped looking. It is Infinity while they are. */
  lookedAt: number;
  toldAt: number;
  nudgedAt: number;
  /** Whether their devices may be showing an alert. */
  shown: boolean;
  /** Their turn began with an entry that this server did not write, so any alert was another's to send. */
  inherited: boolean;
}

/** These hold until the turn ends. The others are no news to someone who has had the table in sight. */
const lasts = ({ kind }: Occasion): boolean => kind === 'turn' || kind === 'reminder';

/** Decides when one room's members are alerted. Only the server that wrote an entry sends what follows from it. */
export class Alerter {
  readonly #room: Alerted;
  readonly #needs: Needs;
  readonly #cases = new Map<string, Case>();
  #cancel: Cancel | undefined;
  #phase: number;
  #closed = false;

  constructor(room: Alerted, needs: Needs) {
    this.#room = room;
    this.#needs = needs;
    this.#phase = room.state().phase;
    this.read();
  }

  /** This server has written an entry. */
  wrote(before: RoomState, event: RoomEvent): void {
    const after = this.#room.state();
    const now = this.#needs.clock.now();
    const { ended, mover, occasions } = occasionsOf(before, event, after);
    this.#phase = after.phase;
    for (const member of ended) {
      const its = this.#caseOf(member);
      const isReplaced = occasions.get(member)?.kind === 'covered';
      if (its.shown && !isReplaced) this.#tell(member, { kind: 'clear' }, member === mover);
      Object.assign(its, { owed: undefined, shown: false, inherited: false });
    }
    for (const [member, occasion] of occasions) {
      const its = this.#caseOf(member);
      if (event.type === 'started' && after.room.tournament) its.lookedAt = now;
      if (occasion.kind !== 'nudge') its.owed = occasion;
      else if (now - its.nudgedAt >= NUDGE_AGAIN_MS && !this.#room.isLooking(member)) its.owed = occasion;
    }
  }

  /** The room has been loaded, or another server has written an entry. */
  read(): void {
    const state = this.#room.state();
    const awaited = onTurn(state);
    for (const [member, its] of this.#cases)
      if (state.phase !== this.#phase || !awaited.includes(member))
        Object.assign(its, { owed: undefined, shown: false, inherited: false });
    this.#phase = state.phase;
    for (const member of awaited) this.#caseOf(member).inherited = !this.#caseOf(member).owed;
  }

  /** Sends what is due, and waits for the rest. Call it after any change to the room or to who is looking. */
  review(): void {
    if (this.#closed) return;
    const { clock } = this.#needs;
    const now = clock.now();
    let next = Infinity;
    const { seats } = this.#room.state().room;
    for (const member of seats) this.#caseOf(member);
    for (const [member, its] of this.#cases) {
      const due = this.#dueOf(member, its, now);
      if (!its.owed && !seats.includes(member) && now - its.toldAt >= NUDGE_AGAIN_MS)
        this.#cases.delete(member);
      if (due <= now) this.#send(member, its, now);
      else next = Math.min(next, due);
    }
    this.#cancel?.();
    this.#cancel = next === Infinity ? undefined : clock.after(next - now, () => this.review());
  }

  /** What is owed lives only in memory, and a match over days would stall without it. So it is sent as the server stops. */
  flush(): void {
    if (this.#closed || !this.#room.state().room.unhurried) return;
    for (const [member, its] of this.#cases) this.#send(member, its, this.#needs.clock.now());
  }

  close(): void {
    this.#closed = true;
    this.#cancel?.();
  }

  #caseOf(member: string): Case {
    const never = -Infinity;
    const its = this.#cases.get(member) ?? {
      lookedAt: never,
      toldAt: never,
      nudgedAt: never,
      shown: false,
      inherited: false,
    };
    this.#cases.set(member, its);
    return its;
  }

  /** Brings a case up to date with whether its member is looking, and answers with when they are to be told. */
  #dueOf(member: string, its: Case, now: number): number {
    const isLooking = this.#room.isLooking(member);
    if (isLooking) {
      its.lookedAt = Infinity;
      if (its.owed && !lasts(its.owed)) its.owed = undefined;
      return Infinity;
    }
    its.lookedAt = Math.min(its.lookedAt, now);
    its.shown ||= its.inherited;
    if (!its.owed) return Infinity;
    if (isLooking === undefined) return now + GRACE_MS;
    return Math.max(its.lookedAt + GRACE_MS, its.owed.kind === 'turn' ? its.toldAt + QUIET_MS : now);
  }

  #send(member: string, its: Case, now: number): void {
    const { owed } = its;
    if (!owed) return;
    Object.assign(its, { owed: undefined, shown: true });
    // The start of a match must not hold back news of its first turns.
    if (owed.kind !== 'match' && owed.kind !== 'round') its.toldAt = now;
    if (owed.kind === 'nudge') its.nudgedAt = now;
    this.#tell(member, owed);
  }

  #tell(member: string, occasion: Occasion, isOwnDoing = false): void {
    const { room } = this.#room.state();
    const holder = findMember(room, member)?.tokenHash;
    if (!holder) return;
    const title =
      room.tournament?.name ?? room.name ?? findGame(this.#needs.catalogue, room.game)?.name ?? '';
    const keptSeconds = KEPT_SECONDS[room.unhurried ? 'unhurried' : 'usual'];
    this.#needs.alerts.tell(holder, { ...occasion, room: room.code, title }, { keptSeconds, isOwnDoing });
  }
}

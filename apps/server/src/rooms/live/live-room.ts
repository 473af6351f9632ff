import {
  commandSchema,
  ok,
  type Ack,
  type Cancel,
  type ChatLine,
  type Command,
  type Failure,
  type LogLine,
  type Result,
  type Room,
  type Snapshot,
} from '@tableside/protocol';
import { parse } from '@tableside/rules';
import type { Account, Payer } from '../../log/account.ts';
import { CommandQueue, type LogAccess } from '../../log/command-queue.ts';
import type { Held } from '../../log/registry.ts';
import type { Channel } from '../../log/relay.ts';
import { failure } from '../../platform/problems.ts';
import { connectionFault, needsWaking, privacyFault } from '../model/decide-admission.ts';
import { decide } from '../model/decide.ts';
import { NOTHING_TO_DO, type Decision, type Facts } from '../model/decision.ts';
import type { Directive, RoomEntry, RoomEvent } from '../model/events.ts';
import type { Folded } from '../model/fold.ts';
import { withVisitor } from '../model/presence.ts';
import { roomOf } from '../model/projection.ts';
import { refuse } from '../model/refusals.ts';
import {
  holderOf,
  isFinishing,
  isRunning,
  runsUnattended,
  viewerOf,
  type Member,
  type RoomState,
} from '../model/state.ts';
import { follow, reportOf, type TableReport } from '../model/table.ts';
import type { RoomLog } from '../stored/room-log.ts';
import { Alerter } from './alerter.ts';
import { Broadcaster } from './broadcaster.ts';
import type { Connection, Identity, Visitor } from './connection.ts';
import { FactsNow } from './facts.ts';
import { logMilestone } from './milestones.ts';
import { PresenceTracker } from './presence.ts';
import { Scheduler } from './scheduler.ts';
import type { Services } from './services.ts';

type Access = LogAccess<RoomEvent, Folded>;

/** The command that an entry answers, the connection that it came by, and what pays for it. */
interface Cause {
  by?: RoomEntry['by'];
  sender?: Connection;
  pay: Payer;
}

/** A match can be played to its end without these, and a host can still keep order. */
const CHANGES = new Set<Command['type']>([
  'set-room',
  'configure',
  'shuffle',
  'add-bot',
  'sit',
  'stand',
  'make-host',
  'renew-invite',
  'new-season',
  'issue-pass',
  'set-name',
  'set-badge',
]);

/** A room that this server holds in memory. It joins the room's log to its connections, alarms and relay. */
export class LiveRoom implements Held {
  usedAt: number;
  /** Pays for what the room does by itself. It is that of its tournament, or else of the member who came last. */
  sponsor: Account;
  readonly #log: RoomLog;
  readonly #services: Services;
  readonly #queue: CommandQueue<RoomEvent, Folded>;
  readonly #broadcaster: Broadcaster;
  readonly #presence: PresenceTracker;
  readonly #scheduler: Scheduler;
  readonly #alerter: Alerter;
  #channel: Channel | undefined;
  #onChange: (() => void) | undefined;

  private constructor(log: RoomLog, services: Services) {
    this.#log = log;
    this.#services = services;
    this.#queue = new CommandQueue(log, services, (folded) => {
      this.#alerter.read();
      this.#publish(folded);
    });
    this.#broadcaster = new Broadcaster(log, services.clock, (show) => this.#showing(show));
    this.#presence = new PresenceTracker(services.clock, () => {
      this.#channel?.attend(this.#presence.here);
      this.#publish();
    });
    this.#scheduler = new Scheduler(
      {
        submit: (decideNow) => this.submit(decideNow),
        failedAt: () => this.#queue.failedAt,
        takeBotSlot: () => this.sponsor.takeBotSlot(this.state.room.tournament ? 'tournament' : 'room'),
        review: () => this.#publish(),
      },
      services,
    );
    this.#alerter = new Alerter(
      {
        state: () => this.state,
        isLooking: (member) =>
          this.#presence.isLooking(member) || (services.relay.knowsPresence ? false : undefined),
      },
      services,
    );
    this.usedAt = services.clock.now();
    this.sponsor = services.commonAccount;
  }

  static async open(log: RoomLog, services: Services, onDeleted: () => void): Promise<LiveRoom> {
    const room = new LiveRoom(log, services);
    room.#channel = await services.relay.open(log.code, {
      grew: (length) => (length === 0 ? onDeleted() : void room.grew(length)),
      attended(elsewhere) {
        room.#presence.setElsewhere(elsewhere);
        room.#publish();
      },
    });
    // Its bots may have moves to make, though nobody comes.
    room.#publish();
    return room;
  }

  get state(): RoomState {
    return this.#log.state;
  }

  get chat(): ChatLine[] {
    return this.#log.chat;
  }

  get salt(): string {
    return this.state.room.salt;
  }

  get inUse(): boolean {
    return this.#queue.busy || this.#broadcaster.connections.length > 0 || this.#onChange !== undefined;
  }

  describe(): Room {
    return roomOf(this.state, this.#presence.current);
  }

  /** The latest lines that a member has been told, and how many of them came after their own last move. */
  logOf(holder: string | undefined): Result<{ log: LogLine[]; sinceMove: number }> {
    const { room } = this.state;
    const member = holderOf(room, holder ?? '');
    if (!member) return refuse('unknown-token');
    const viewer = viewerOf(room, member.id);
    return ok({ log: this.#log.cuesFor(viewer), sinceMove: this.#log.sinceMoveOf(viewer) });
  }

  /** Does whatever it takes for this table to be as its tournament wants it. */
  async follow(directive: Directive, contributors: ReadonlySet<string>): Promise<Result<TableReport>> {
    for (;;) {
      const facts = this.#facts();
      const step = follow(facts, directive, contributors);
      if (step.ok && !step.value) return ok(reportOf(facts));
      const ack = await this.submit((now) => follow(now, directive, contributors));
      if (!ack.ok) return ack;
    }
  }

  /** Tells its tournament of every change, its closing included. It stays in memory until the returned function is called. */
  reportTo(onChange: () => void): Cancel {
    this.#onChange = onChange;
    return () => {
      if (this.#onChange === onChange) this.#onChange = undefined;
      this.usedAt = this.#services.clock.now();
    };
  }

  /** Decides something in its turn, and answers once the outcome is durable. */
  submit(decideNow: (facts: Facts) => Decision, pay?: Payer): Promise<Ack> {
    return this.#queue.run((access) => this.#write(access, decideNow, pay && { pay }));
  }

  /** Brings `state` up to all that has been acknowledged so far, by any server. */
  read(): Promise<Ack> {
    return this.#queue.run((access) => access.read());
  }

  look(): Promise<Ack> {
    return this.#queue.look();
  }

  grew(length: number): Promise<Ack> {
    return this.#queue.grew(length);
  }

  recover(): void {
    this.#queue.recover();
  }

  /** People need a while to come back, so a timer that was running starts afresh, unless another server has gone on. */
  woke(): void {
    const { timer } = this.state;
    this.#scheduler.woke();
    this.#presence.restart();
    this.#publish();
    if (!timer || !this.#presence.hasMemberHere) return;
    void this.submit(({ state }) =>
      state.timer === timer && isRunning(state) ? ok({ type: 'woke' }) : NOTHING_TO_DO,
    );
  }

  /** Resolves once all that has been asked of the room so far is answered. */
  settled(): Promise<void> {
    return this.#queue.settled();
  }

  /** Takes whatever a client sent as a command. One that was accepted before succeeds again, and does nothing. */
  command(sender: Connection, raw: unknown): Promise<Ack> {
    const parsed = parse(commandSchema, raw);
    const { identity } = sender;
    const { id } = Object(raw) as { id?: unknown };
    const by: RoomEntry['by'] = identity && typeof id === 'string' ? [identity.member, id] : undefined;
    const decideNow = (facts: Facts): Decision => {
      if (by && this.#log.commandIds.has(...by)) return NOTHING_TO_DO;
      if (!parsed.ok) return parsed;
      const actor = this.#memberAt(sender);
      return identity && !actor ? refuse('no-longer-member') : decide(facts, actor, parsed.value);
    };
    const type = parsed.ok ? parsed.value.type : undefined;
    const pay: Payer = (bytes) => {
      const unpaid = sender.account[type && CHANGES.has(type) ? 'changes' : 'play'](bytes);
      if (unpaid && type === 'move') this.#scheduler.excuse();
      return unpaid;
    };
    return this.#queue.run((access) => this.#write(access, decideNow, { by, sender, pay }));
  }

  /** Nothing for a connection that is not in the room. */
  snapshotFor(connection: Connection): Snapshot | undefined {
    this.#publish();
    return this.#broadcaster.snapshotFor(connection);
  }

  /** The room as a visitor will find it, with them in it. It changes nothing, and nobody hears of it. */
  snapshotAhead(visitor: Visitor): Snapshot | undefined {
    const presence = withVisitor(
      this.#presence.current,
      visitor.identity?.member,
      this.#services.clock.now(),
    );
    return this.#broadcaster.snapshotAhead(visitor, presence);
  }

  /** Why there is no room for another connection of this member, or of an anonymous spectator. */
  connectionFault(identity: Identity | null): Failure | undefined {
    const member = identity?.member;
    const own = this.#broadcaster.connections.filter((other) => other.identity?.member === member);
    return connectionFault({ state: this.state, presence: this.#presence.current }, member, own.length);
  }

  /** Sends the connection a snapshot, and from then on every change; or else dismisses it. */
  async enter(connection: Connection): Promise<void> {
    if (connection.identity && !this.state.room.tournament) this.sponsor = connection.account;
    const entered = await this.#queue.run(async (access) => {
      const woken = await this.#wake(access, connection);
      return woken.ok ? this.#admit(connection) : woken;
    });
    if (!entered.ok) return connection.dismiss(entered.error);
    if (connection.open && this.#memberAt(connection)?.covered)
      await this.submit(() => this.#takeBackSeat(connection));
  }

  /** A page has gone out of sight or been left alone, or is being looked at again. */
  setLooking(connection: Connection, isLooking: boolean): void {
    this.#presence.setLooking(connection, isLooking);
    if (this.#memberAt(connection)) this.#presence.announceSoon();
  }

  leave(connection: Connection): void {
    this.#broadcaster.remove(connection);
    this.usedAt = this.#services.clock.now();
    this.#presence.went(connection, this.state.room);
  }

  close(): void {
    this.#scheduler.close();
    if (!this.#queue.gone) this.#alerter.flush();
    this.#alerter.close();
    this.#presence.stop();
    this.#channel?.close();
    this.#onChange?.();
  }

  /** Sends everyone away from a room that has been deleted, and closes it. */
  evacuate(): void {
    this.#queue.gone = true;
    this.#dismissAll(failure('deleted'));
    this.close();
  }

  /** Restarts a timer that ran in an empty room. Only when that fails does a failing store keep anyone out. */
  async #wake(access: Access, { identity, account }: Connection): Promise<Ack> {
    await access.read();
    if (!identity || !needsWaking({ state: this.state, presence: this.#presence.current }))
      return { ok: true };
    const wake = (facts: Facts): Decision => (needsWaking(facts) ? ok({ type: 'woke' }) : NOTHING_TO_DO);
    return this.#write(access, wake, { pay: account.play });
  }

  #admit(connection: Connection): Ack {
    if (!connection.open) return { ok: true };
    if (connection.identity && !this.#memberAt(connection)) return refuse('no-longer-member');
    const uninvited = connection.identity ? undefined : privacyFault(this.state.room, connection.inviteHash);
    const fault = uninvited ?? this.connectionFault(connection.identity);
    if (fault) return fault;
    // The others hear of the newcomer first, so that its own snapshot shows it as connected.
    this.#presence.came(connection, this.state.room);
    return this.#showing(() => this.#broadcaster.add(connection));
  }

  #takeBackSeat(connection: Connection): Decision {
    const member = this.#memberAt(connection);
    return member?.covered && !isFinishing(this.state.room)
      ? ok({ type: 'returned', member: member.id })
      : NOTHING_TO_DO;
  }

  #memberAt({ identity }: Connection): Member | undefined {
    return identity ? holderOf(this.state.room, identity.tokenHash) : undefined;
  }

  async #write(access: Access, decideNow: (facts: Facts) => Decision, cause?: Cause): Promise<Ack> {
    let before = this.state;
    const written = await access.write(
      () => {
        before = this.state;
        return decideNow(this.#facts());
      },
      cause?.pay ?? this.sponsor.onCredit,
      cause?.by,
    );
    if (!written.ok && written.error.code === 'unavailable') this.#presence.setTrouble(written.error);
    if (!written.ok) return written;
    if (written.value) {
      this.#channel?.grew(this.#log.length);
      this.#alerter.wrote(before, written.value.event);
      this.#publish(written.value, cause?.sender);
      this.#presence.setTrouble(undefined);
      logMilestone(this.#services.logger, written.value.state.room, this.#log.length);
    }
    return { ok: true };
  }

  #facts(): Facts {
    return new FactsNow(this.state, this.#presence.current, this.#services);
  }

  #publish(folded?: Folded, sender?: Connection): void {
    this.#onChange?.();
    if (folded && this.#broadcaster.keepsBack(folded)) return this.#presence.announceSoon();
    const { current, hasMemberHere } = this.#presence;
    this.#showing(() => {
      this.#broadcaster.publish(current, folded, sender);
      if (hasMemberHere || runsUnattended(this.state.room))
        this.#scheduler.review(this.state, current, folded?.said);
      else this.#scheduler.standBy(this.state, current);
      this.#alerter.review();
    });
  }

  #dismissAll({ error }: Failure): void {
    for (const connection of this.#broadcaster.connections) {
      this.#broadcaster.remove(connection);
      connection.dismiss(error);
    }
  }

  /** If a game throws while making its views, this room's connections are told so, and no other room notices. */
  #showing(show: () => void): Ack {
    try {
      show();
      return { ok: true };
    } catch (err) {
      this.#services.logger.error({ room: this.#log.code, err }, 'A room could not be shown');
      const fault = failure('game-fault');
      this.#dismissAll(fault);
      return fault;
    }
  }
}

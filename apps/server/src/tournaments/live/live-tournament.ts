import { type Ack, type Cancel, type Failure, type Tournament } from '@tableside/protocol';
import { quickRandom } from '@tableside/rules';
import type { Account, Payer } from '../../log/account.ts';
import { CommandQueue } from '../../log/command-queue.ts';
import type { Held } from '../../log/registry.ts';
import type { Channel } from '../../log/relay.ts';
import { failure } from '../../platform/problems.ts';
import { newCode } from '../../platform/secrets.ts';
import type { Services } from '../../rooms/live/services.ts';
import { memberIdFrom } from '../../rooms/model/decision.ts';
import type { RoomRegistry } from '../../rooms/registry.ts';
import { wordsIn } from '../../words/words.ts';
import type { Decision, Facts } from '../model/decision.ts';
import type { TournamentEvent } from '../model/events.ts';
import { tournamentOf, type Audience } from '../model/projection.ts';
import { holderOf, isBehind, type TournamentState } from '../model/state.ts';
import type { TournamentLog } from '../stored/tournament-log.ts';
import { Absences } from './absences.ts';
import { Connections, type TournamentConnection } from './connections.ts';
import { TableKeeper, type Visit } from './table-keeper.ts';

/** The tables are visited this long after a change, so that one visit serves many moves. */
const VISIT_AFTER_MS = 500;
/** News waits this long for more, or a millisecond for each connection if that is longer. */
const NEWS_MS = 50;
/** A new table waits this long at most for its players to add to its luck. */
const LUCK_MS = 3000;

/** A tournament that this server holds in memory. It joins the log to its tables, its connections and the relay. */
export class LiveTournament implements Held {
  usedAt: number;
  /** Pays for what it and its tables do by themselves. It is the organiser's, or until they act, that of whoever came first. */
  sponsor: Account | undefined;
  readonly #log: TournamentLog;
  readonly #services: Services;
  readonly #queue: CommandQueue<TournamentEvent, TournamentState>;
  readonly #keeper: TableKeeper;
  readonly #connections = new Connections();
  readonly #absences: Absences;
  #planned: { at: number; cancel: Cancel } | undefined;
  #channel: Channel | undefined;
  /** The entrants who are connected to this server, as the relay was last told, and to the others. */
  #present = { here: [] as string[], elsewhere: [] as string[] };
  #cancelNews: Cancel | undefined;
  #visits: { last: Promise<unknown>; next?: Promise<Ack> } = { last: Promise.resolve() };
  #closed = false;

  private constructor(log: TournamentLog, services: Services, rooms: RoomRegistry) {
    this.#log = log;
    this.#services = services;
    this.#queue = new CommandQueue(log, services, () => this.#changed());
    this.#keeper = new TableKeeper(rooms, services.clock, () => this.#planVisit());
    this.#absences = new Absences(services.clock);
    this.usedAt = services.clock.now();
    this.#planVisit();
  }

  static async open(
    log: TournamentLog,
    services: Services,
    rooms: RoomRegistry,
    onDeleted: () => void,
  ): Promise<LiveTournament> {
    const live = new LiveTournament(log, services, rooms);
    live.#channel = await services.relay.open(log.code, {
      grew: (length) => (length === 0 ? onDeleted() : void live.grew(length)),
      attended({ members }) {
        live.#absences.saw(live.#present.elsewhere);
        live.#present.elsewhere = members;
        live.#tellSoon();
      },
    });
    return live;
  }

  get state(): TournamentState {
    return this.#log.state;
  }

  get salt(): string {
    return this.state.salt;
  }

  get inUse(): boolean {
    return this.#connections.size > 0;
  }

  describe(audience?: Audience): Tournament {
    return tournamentOf(this.state, this.#connected(), audience);
  }

  /** Answers once the tables have followed all that has been decided, and those of a new round are playing. */
  async followed(): Promise<Ack> {
    for (;;) {
      const looked = await this.look();
      if (!looked.ok || !this.state.laying) return looked;
      await new Promise<void>((resolve) => this.#services.clock.after(NEWS_MS, resolve));
    }
  }

  /** Reads the log, makes the tables follow it, and takes their results. All who ask meanwhile share the next visit. */
  look(): Promise<Ack> {
    if (this.#visits.next) return this.#visits.next;
    const next = this.#visits.last.then(async () => {
      this.#visits.next = undefined;
      const visited = await this.#visit();
      this.#planAfter(visited);
      return visited;
    });
    this.#visits = { last: next, next };
    return next;
  }

  /** Decides something in its turn, and answers once the outcome is durable. */
  submit(decide: (facts: Facts) => Decision, pay: Payer = this.#account.onCredit): Promise<Ack> {
    return this.#queue.run(async (access): Promise<Ack> => {
      const written = await access.write(() => decide(this.#facts()), pay);
      if (!written.ok) return written;
      if (written.value) {
        this.#channel?.grew(this.#log.length);
        this.#changed();
      }
      return { ok: true };
    });
  }

  grew(length: number): Promise<Ack> {
    return this.#queue.grew(length);
  }

  recover(): void {
    this.#queue.recover();
  }

  woke(): void {
    this.#absences.restart();
  }

  async settled(): Promise<void> {
    await this.#visits.last;
    await this.#queue.settled();
  }

  /** Why there is no room for another connection with this token. */
  connectionFault(tokenHash: string | undefined): Failure | undefined {
    return this.#connections.fault(this.state, tokenHash);
  }

  /** Sends the connection the tournament, and then every change, until the returned function is called. */
  add(connection: TournamentConnection): () => void {
    this.#connections.add(connection);
    this.#tellSoon();
    return () => {
      const entrant = holderOf(this.state, connection.tokenHash);
      if (entrant) this.#absences.saw([entrant.id]);
      this.#connections.remove(connection);
      this.usedAt = this.#services.clock.now();
      this.#tellSoon();
    };
  }

  close(): void {
    this.#closed = true;
    this.#planned?.cancel();
    void this.#visits.last.then(() => this.#keeper.holdOnly([]));
    this.#cancelNews?.();
    this.#channel?.close();
  }

  evacuate(): void {
    this.#queue.gone = true;
    this.#connections.dismissAll(failure('deleted'));
    this.close();
  }

  get #account(): Account {
    return this.sponsor ?? this.#services.commonAccount;
  }

  #changed(): void {
    this.#tellSoon();
    this.#planVisit();
  }

  /** It does nothing if an earlier visit is planned already. */
  #planVisit(inMs = VISIT_AFTER_MS): void {
    const { clock } = this.#services;
    const at = clock.now() + inMs;
    if (this.#closed || at >= (this.#planned?.at ?? Infinity)) return;
    this.#planned?.cancel();
    const cancel = clock.after(inMs, () => {
      this.#planned = undefined;
      void this.look();
    });
    this.#planned = { at, cancel };
  }

  /** Work that is left over is tried again soon. Otherwise only a change, or the passing of time at a table, brings a visit. */
  #planAfter(visited: Ack): void {
    const { state } = this;
    const isUnfinished = !visited.ok || state.laying || isBehind(state);
    const dueMs = this.#keeper.dueAt(state) - this.#services.clock.now();
    if (isUnfinished) this.#planVisit();
    else if (dueMs < Infinity) this.#planVisit(Math.max(VISIT_AFTER_MS, dueMs));
  }

  async #visit(): Promise<Ack> {
    try {
      while (!this.#closed) {
        const read = await this.#queue.look();
        if (!read.ok) return read;
        this.#absences.saw(this.#keeper.atTables(this.state));
        const findings = await this.#keeper.visitAll(this.#visiting());
        this.#tellSoon();
        if (findings.length === 0) return isBehind(this.state) ? await this.#catchUp() : read;
        for (const finding of findings) {
          const written = finding.ok ? await this.submit(finding.value) : finding;
          if (!written.ok) return written;
        }
      }
      return failure(this.#queue.gone ? 'no-such-tournament' : 'restarting');
    } catch (err) {
      this.#services.logger.error({ tournament: this.#log.code, err }, 'A tournament failed');
      return failure('server-fault');
    }
  }

  async #catchUp(): Promise<Ack> {
    const finding = await this.#keeper.catchUp(this.#visiting());
    return finding ? this.submit(finding) : { ok: true };
  }

  /** A client of an earlier release adds no bytes, so nobody waits for one here. On another server it cannot be told apart. */
  #visiting(): Visit {
    const { state } = this;
    const waits = state.laying && this.#services.clock.now() - state.seatedAt < LUCK_MS;
    const contributors = waits ? [...this.#connections.calledIn(state), ...this.#present.elsewhere] : [];
    return { state, version: this.#log.length, sponsor: this.#account, contributors: new Set(contributors) };
  }

  #connected(): Set<string> {
    return new Set([...this.#connections.entrantsIn(this.state), ...this.#present.elsewhere]);
  }

  #facts(): Facts {
    const { clock, catalogue, secrets, relay } = this.#services;
    return {
      state: this.state,
      now: clock.now(),
      sleptSince: (moment) => clock.sleptSince(moment),
      catalogue,
      isPresent: (entrant) =>
        this.#connected().has(entrant) ||
        this.#keeper.atTables(this.state).includes(entrant) ||
        (relay.knowsPresence ? false : undefined),
      awayMs: (entrant) => this.#absences.awayMs(entrant),
      countedAt: (room) => this.#keeper.reportOf(room)?.counted ?? [],
      nameParts: wordsIn(this.state.friendlyNames ?? 'en').friendlyNames,
      random: quickRandom(secrets.random.below(2 ** 32)),
      newId: () => memberIdFrom(secrets.hex(6)),
      newCode: () => newCode(secrets),
    };
  }

  #tellSoon(): void {
    if (this.#closed) return;
    this.#cancelNews ??= this.#services.clock.after(Math.max(NEWS_MS, this.#connections.size), () => {
      this.#cancelNews = undefined;
      const here = this.#connections.entrantsIn(this.state);
      if (here.join() !== this.#present.here.join()) this.#channel?.attend({ members: here, anonymous: 0 });
      this.#present.here = here;
      if (!this.inUse) return;
      const { state } = this;
      this.#connections.publish(
        state,
        this.#connected(),
        this.#keeper.waits(state),
        this.#keeper.calls(state),
      );
    });
  }
}

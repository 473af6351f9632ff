import {
  diff,
  isNotice,
  NO_CHANGE,
  type ChatLine,
  type Clock,
  type Failure,
  type Snapshot,
} from '@tableside/protocol';
import { cuesFor, type Addressed, type Viewer } from '@tableside/rules';
import { privacyFault } from '../model/decide-admission.ts';
import type { Folded } from '../model/fold.ts';
import { NOBODY, type Presence } from '../model/presence.ts';
import { countdownOf, roomOf, winnersOf } from '../model/projection.ts';
import { refuse } from '../model/refusals.ts';
import { findMember, seatOf, viewerOf, type Member, type RoomData } from '../model/state.ts';
import { isSentAllGuests, takesOnlySnapshots } from '../released/protocol-1.ts';
import type { RoomLog } from '../stored/room-log.ts';
import type { Connection, Visitor } from './connection.ts';
import { roomChanges, type Published, type RoomChanges } from './room-changes.ts';
import { SnapshotQueue } from './snapshot-queue.ts';

/** With more guests than this, the list of them is too long to send to everyone at once. */
const CROWD = 50;

/** All who are sent the same view. It is worked out once, however many they are. */
interface ViewGroup {
  connections: Set<Connection>;
  view: unknown;
  revision: number;
}

/** Who a connection is in the room. When this changes it starts afresh. */
type Role = Pick<Snapshot, 'member' | 'seat' | 'host'> & { viewer: Viewer };

/** What a connection had been sent when its role or the match changed. */
interface Had {
  revision: number;
  /** Whether its log goes on, since it is of the same match and the same viewer. */
  keepsLog: boolean;
}

const onlyWatches = ({ seat, host, viewer }: Role): boolean =>
  seat === null && !host && viewer === 'spectator';

function stayFault(room: RoomData, member: Member | undefined, connection: Connection): Failure | undefined {
  if (!connection.identity) return privacyFault(room, connection.inviteHash);
  if (!member) return refuse('removed');
  return member.tokenHash === connection.identity.tokenHash ? undefined : refuse('seat-moved');
}

/** A room's connections on this server. This is the one module that sends, and it sends each only its own view. */
export class Broadcaster {
  readonly #log: RoomLog;
  readonly #clock: Clock;
  readonly #roles = new Map<Connection, Role>();
  readonly #groups = new Map<Viewer, ViewGroup>();
  readonly #queue: SnapshotQueue;
  #published: Published;
  /** The chat as the connections have it. */
  #chat: ChatLine[];
  /** The notices of spectators who have joined a crowd since it was last told. */
  #arrivals: Addressed[] = [];

  /** `guard` runs what the broadcaster does by its own clock, in case a game's view throws. */
  constructor(log: RoomLog, clock: Clock, guard: (show: () => void) => void) {
    this.#log = log;
    this.#clock = clock;
    this.#chat = log.chat;
    this.#published = { state: log.state, presence: NOBODY, room: roomOf(log.state, NOBODY) };
    this.#queue = new SnapshotQueue(clock, (connection) => {
      const { state, room } = this.#published;
      if (connection.identity && !findMember(state.room, connection.identity.member)) return 0;
      guard(() => connection.snapshot(this.#enrol(connection)));
      return room.guests.length;
    });
  }

  get connections(): Connection[] {
    return [...this.#roles.keys(), ...this.#queue.waiting];
  }

  /** Sends the connection a snapshot, and from then on every change. A spectator in a crowd waits their turn. */
  add(connection: Connection): void {
    if (this.#isCrowded && onlyWatches(this.#roleOf(connection))) this.#queue.add(connection);
    else connection.snapshot(this.#enrol(connection));
  }

  remove(connection: Connection): void {
    this.#queue.waiting.delete(connection);
    const role = this.#roles.get(connection);
    if (!role) return;
    this.#roles.delete(connection);
    const group = this.#groups.get(role.viewer);
    group?.connections.delete(connection);
    if (group?.connections.size === 0) this.#groups.delete(role.viewer);
  }

  /** Nothing for a connection that is not in the room. */
  snapshotFor(connection: Connection): Snapshot | undefined {
    if (this.#queue.waiting.has(connection)) connection.snapshot(this.#enrol(connection));
    const role = this.#roles.get(connection);
    const group = role && this.#groups.get(role.viewer);
    return group && this.#snapshot(role, group);
  }

  /** What a visitor who has yet to connect will be sent. A spectator of a crowd has to wait their turn, and gets nothing. */
  snapshotAhead(visitor: Visitor, presence: Presence): Snapshot | undefined {
    const role = this.#roleOf(visitor);
    if (this.#isCrowded && onlyWatches(role)) return undefined;
    const { state } = this.#log;
    const shown = { state, presence, room: roomOf(state, presence) };
    return this.#snapshot(role, { view: this.#viewFor(role.viewer), revision: 0 }, shown);
  }

  /** Keeps back the news that a spectator has joined a crowd, for the next `publish`. Answers whether it did. */
  keepsBack({ cues }: Folded): boolean {
    const lines = cuesFor(cues, 'spectator');
    const isArrival = lines.length === 1 && lines.every((line) => isNotice(line) && line.kind === 'watching');
    if (!isArrival || !this.#isCrowded) return false;
    this.#arrivals.push(...cues);
    return true;
  }

  /** Tells everyone what has changed since the last call. `folded` is the new entry, and `sender` its cause. */
  publish(presence: Presence, folded?: Folded, sender?: Connection): void {
    const before = this.#published;
    const { state } = this.#log;
    const sameRoom = state.room === before.state.room && presence === before.presence;
    this.#published = { state, presence, room: sameRoom ? before.room : roomOf(state, presence) };
    const changes = roomChanges(before, this.#published, folded?.said, this.#clock.now());
    const displaced = state.room === before.state.room ? undefined : this.#displace(before, changes);
    const addressed = [...this.#arrivals.splice(0), ...(folded?.cues ?? [])];

    for (const [viewer, group] of this.#groups) {
      const view = state.match === before.state.match ? group.view : this.#viewFor(viewer);
      const patch = diff(group.view, view);
      const cues = cuesFor(addressed, viewer);
      // A viewer for whom nothing changed is sent nothing, so no counter of theirs tells of a private move.
      if (patch === undefined && cues.length === 0 && !changes && state.phase === before.state.phase)
        continue;
      group.view = view;
      const update = [++group.revision, state.phase, patch === undefined ? NO_CHANGE : patch, cues] as const;
      for (const connection of group.connections)
        connection.update(
          changes ? [...update, changes[connection.protocol]] : [...update],
          connection === sender,
        );
    }
    for (const [connection, had] of displaced ?? []) this.#startAfresh(connection, had, addressed, changes);
    const { retouch } = folded ?? {};
    if (retouch && (retouch.renamed?.length || this.#log.chat !== this.#chat)) this.#sendSnapshots();
    this.#chat = this.#log.chat;
  }

  get #isCrowded(): boolean {
    return this.#published.room.guests.length > CROWD;
  }

  /** An update can only add to the chat and the log. A snapshot changes old lines, for the clients of every release. */
  #sendSnapshots(): void {
    for (const [connection, role] of [...this.#roles]) {
      if (this.#isCrowded && onlyWatches(role)) this.remove(connection);
      this.add(connection);
    }
  }

  /** Puts a connection with those who share its view, and answers with where they stand. */
  #enrol(connection: Connection): Snapshot {
    const role = this.#roleOf(connection);
    const group = this.#groups.get(role.viewer) ?? {
      connections: new Set(),
      view: this.#viewFor(role.viewer),
      revision: 0,
    };
    this.#queue.waiting.delete(connection);
    this.#groups.set(role.viewer, group);
    group.connections.add(connection);
    this.#roles.set(connection, role);
    return this.#snapshot(role, group);
  }

  /** This takes no snapshot: the client keeps the room and the chat that it has. */
  #startAfresh(
    connection: Connection,
    had: Had | undefined,
    addressed: Addressed[],
    changes?: RoomChanges,
  ): void {
    if (takesOnlySnapshots(connection) || !had) return this.add(connection);
    const { phase, view, clock, winners, member, seat, host, log, revision } = this.#enrol(connection);
    const afresh = { member, seat, host, revision, ...(!had.keepsLog && { log }) };
    const cues = had.keepsLog ? cuesFor(addressed, this.#roleOf(connection).viewer) : [];
    connection.update(
      [had.revision + 1, phase, [view], cues, { ...changes?.[2], clock, winners, afresh }],
      false,
    );
  }

  #snapshot(
    { viewer, ...role }: Role,
    { view, revision }: Omit<ViewGroup, 'connections'>,
    { state, presence, room } = this.#published,
  ): Snapshot {
    const log = this.#log.cuesFor(viewer);
    return {
      room,
      ...role,
      phase: state.phase,
      view,
      clock: countdownOf(state, presence, this.#clock.now()),
      winners: winnersOf(state),
      chat: this.#log.chat,
      log: log.slice(0, Math.max(0, log.length - this.#arrivals.length)),
      revision,
    };
  }

  /** Dismisses those whose token or invitation no longer counts, and takes out those who must start afresh. */
  #displace(before: Published, changes: RoomChanges | undefined): Map<Connection, Had | undefined> {
    const { room } = this.#log.state;
    const members = new Map(room.members.map((member) => [member.id, member]));
    const newMatch = room.current !== null && room.current.number !== before.state.room.current?.number;
    const displaced = new Map<Connection, Had | undefined>();
    for (const connection of this.connections) {
      const fault = stayFault(room, members.get(connection.identity?.member ?? ''), connection);
      const [was, is] = [this.#roles.get(connection), this.#roleOf(connection)];
      const mustWait = this.#isCrowded && onlyWatches(is) && isSentAllGuests(connection, changes?.[2]);
      const isOutdated = was ? newMatch || mustWait || diff(was, is) !== undefined : !onlyWatches(is);
      if (!fault && !isOutdated) continue;
      const group = was && this.#groups.get(was.viewer);
      this.remove(connection);
      if (fault) connection.dismiss(fault.error);
      else
        displaced.set(
          connection,
          group && { revision: group.revision, keepsLog: !newMatch && was.viewer === is.viewer },
        );
    }
    return displaced;
  }

  #roleOf({ identity, isPublic }: Visitor): Role {
    const { room } = this.#log.state;
    const member = identity?.member;
    return {
      member: member ?? null,
      seat: seatOf(room, member),
      host: member === room.host,
      viewer: isPublic ? 'spectator' : viewerOf(room, member),
    };
  }

  #viewFor(viewer: Viewer): unknown {
    const { match } = this.#log.state;
    return match && match.game.view(match.state, viewer);
  }
}

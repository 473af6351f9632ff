import {
  diff,
  NO_CHANGE,
  type Clock,
  type Failure,
  type RareChanges,
  type Room,
  type Snapshot,
  type Update,
} from '@tableside/protocol';
import { cuesFor, type Viewer } from '@tableside/rules';
import type { RoomLog } from '../log/room-log.ts';
import { privacyFault } from '../model/decide-admission.ts';
import type { Folded } from '../model/fold.ts';
import { NOBODY, type Presence } from '../model/presence.ts';
import { countdownOf, roomOf, winnersOf } from '../model/projection.ts';
import { refuse } from '../model/refusals.ts';
import { findMember, seatOf, viewerOf, type RoomData, type RoomState } from '../model/state.ts';
import { isHeld } from '../model/timer.ts';
import type { Connection } from './connection.ts';

/** All who are sent the same view. It is worked out once, however many they are. */
interface ViewGroup {
  connections: Set<Connection>;
  view: unknown;
  revision: number;
}

/** Who a connection is in the room. When this changes it needs a new snapshot. */
type Role = Pick<Snapshot, 'member' | 'seat' | 'host'> & { viewer: Viewer };

/** What the connections were last told. */
interface Published {
  state: RoomState;
  presence: Presence;
  room: Room;
}

function entryFault(room: RoomData, { identity, inviteHash }: Connection): Failure | undefined {
  if (!identity) return privacyFault(room, inviteHash);
  const member = findMember(room, identity.member);
  if (!member) return refuse('removed');
  return member.tokenHash === identity.tokenHash ? undefined : refuse('seat-moved');
}

/** A room's connections on this server. This is the one module that sends, and it sends each only its own view. */
export class Broadcaster {
  readonly #log: RoomLog;
  readonly #clock: Clock;
  readonly #roles = new Map<Connection, Role>();
  readonly #groups = new Map<Viewer, ViewGroup>();
  #published: Published;

  constructor(log: RoomLog, clock: Clock) {
    this.#log = log;
    this.#clock = clock;
    this.#published = { state: log.state, presence: NOBODY, room: roomOf(log.state, NOBODY) };
  }

  get connections(): Connection[] {
    return [...this.#roles.keys()];
  }

  /** Sends the connection a snapshot, and from then on every change. */
  add(connection: Connection): void {
    const role = this.#roleOf(connection);
    const group = this.#groups.get(role.viewer) ?? {
      connections: new Set(),
      view: this.#viewFor(role.viewer),
      revision: 0,
    };
    this.#groups.set(role.viewer, group);
    group.connections.add(connection);
    this.#roles.set(connection, role);
    connection.snapshot(this.#snapshot(role, group));
  }

  remove(connection: Connection): void {
    const role = this.#roles.get(connection);
    if (!role) return;
    this.#roles.delete(connection);
    const group = this.#groups.get(role.viewer);
    group?.connections.delete(connection);
    if (group?.connections.size === 0) this.#groups.delete(role.viewer);
  }

  /** Nothing for a connection that is not in the room. */
  snapshotFor(connection: Connection): Snapshot | undefined {
    const role = this.#roles.get(connection);
    const group = role && this.#groups.get(role.viewer);
    return group && this.#snapshot(role, group);
  }

  /** Tells everyone what has changed since the last call. `folded` is the new entry, and `sender` its cause. */
  publish(presence: Presence, folded?: Folded, sender?: Connection): void {
    const before = this.#published;
    const { state } = this.#log;
    const sameRoom = state.room === before.state.room && presence === before.presence;
    this.#published = { state, presence, room: sameRoom ? before.room : roomOf(state, presence) };
    const rare = this.#rareChanges(before, folded);
    const displaced = state.room === before.state.room ? [] : this.#displace(before.state);

    for (const [viewer, group] of this.#groups) {
      const view = state.match === before.state.match ? group.view : this.#viewFor(viewer);
      const patch = diff(group.view, view);
      const cues = folded ? cuesFor(folded.cues, viewer) : [];
      // A viewer for whom nothing changed is sent nothing, so no counter of theirs tells of a private move.
      if (patch === undefined && cues.length === 0 && !rare && state.phase === before.state.phase) continue;
      group.view = view;
      const update: Update = [++group.revision, state.phase, patch === undefined ? NO_CHANGE : patch, cues];
      if (rare) update[4] = rare;
      for (const connection of group.connections) connection.update(update, connection === sender);
    }
    for (const connection of displaced) this.add(connection);
  }

  #snapshot({ viewer, ...role }: Role, { view, revision }: ViewGroup): Snapshot {
    const { state, presence, room } = this.#published;
    return {
      room,
      ...role,
      phase: state.phase,
      view,
      clock: countdownOf(state, presence, this.#clock.now()),
      winners: winnersOf(state),
      chat: this.#log.chat,
      log: this.#log.cuesFor(viewer),
      revision,
    };
  }

  /** The changes that are the same for every viewer. */
  #rareChanges(before: Published, folded: Folded | undefined): RareChanges | undefined {
    const { state, presence, room } = this.#published;
    const rare: RareChanges = {};
    const patch = diff(before.room, room);
    if (patch !== undefined) rare.room = patch;
    const stoppedOrStarted = state.timer && isHeld(state, presence) !== isHeld(before.state, before.presence);
    if (state.timer !== before.state.timer || stoppedOrStarted)
      rare.clock = countdownOf(state, presence, this.#clock.now());
    if (winnersOf(state) !== winnersOf(before.state)) rare.winners = winnersOf(state);
    if (folded?.said) rare.chat = [folded.said];
    return Object.keys(rare).length > 0 ? rare : undefined;
  }

  /** Dismisses those whose token or invitation no longer counts, and takes out those who need a whole new snapshot. */
  #displace(before: RoomState): Connection[] {
    const { room } = this.#log.state;
    const newMatch = room.current !== null && room.current.number !== before.room.current?.number;
    const displaced: Connection[] = [];
    for (const [connection, role] of this.#roles) {
      const fault = entryFault(room, connection);
      if (fault) {
        this.remove(connection);
        connection.dismiss(fault.error);
      } else if (newMatch || diff(role, this.#roleOf(connection)) !== undefined) {
        this.remove(connection);
        displaced.push(connection);
      }
    }
    return displaced;
  }

  #roleOf({ identity }: Connection): Role {
    const { room } = this.#log.state;
    const member = identity?.member;
    return {
      member: member ?? null,
      seat: seatOf(room, member),
      host: member === room.host,
      viewer: viewerOf(room, member),
    };
  }

  #viewFor(viewer: Viewer): unknown {
    const { match } = this.#log.state;
    return match && match.game.view(match.state, viewer);
  }
}

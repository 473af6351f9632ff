import {
  diff,
  NO_CHANGE,
  type Clock,
  type Problem,
  type RareChanges,
  type Room,
  type Snapshot,
  type Update,
} from '@tableside/protocol';
import { cuesFor, type Viewer } from '@tableside/rules';
import type { Folded } from './fold.ts';
import type { Ledger } from './ledger.ts';
import type { Presence } from './presence.ts';
import { countdownOf, roomOf, winnersOf } from './projection.ts';
import type { Attendance } from './relay.ts';
import { findMember, viewerOf, type RoomState } from './state.ts';

/** One connection to a room. */
export interface Watcher {
  /** Null for an anonymous spectator. */
  readonly identity: { member: string; tokenHash: string } | null;
  snapshot(snapshot: Snapshot): void;
  update(update: Update): void;
  dismiss(problem: Problem): void;
}

/** All who are sent the same view. It is worked out once, however many they are. */
interface Audience {
  watchers: Set<Watcher>;
  view: unknown;
  revision: number;
}

type Standing = Pick<Snapshot, 'member' | 'seat' | 'host'> & { viewer: Viewer };

const REMOVED: Problem = { code: 'unauthorized', message: 'The host has removed you from this room.' };
const MOVED: Problem = { code: 'unauthorized', message: 'Your seat has moved to another device.' };

/** A room's watchers on this server. This is the one module that sends, and it sends each only their own view. */
export class Gallery {
  readonly #ledger: Ledger;
  readonly #presence: Presence;
  readonly #clock: Clock;
  readonly #standings = new Map<Watcher, Standing>();
  readonly #audiences = new Map<Viewer, Audience>();
  /** What the watchers were last told. */
  #told: { state: RoomState; room: Room; presence: number; occupied: boolean };

  constructor(ledger: Ledger, presence: Presence, clock: Clock) {
    this.#ledger = ledger;
    this.#presence = presence;
    this.#clock = clock;
    this.#told = {
      state: ledger.state,
      room: roomOf(ledger.state, presence),
      presence: presence.revision,
      occupied: false,
    };
  }

  get size(): number {
    return this.#standings.size;
  }

  get watchers(): Watcher[] {
    return [...this.#standings.keys()];
  }

  has(watcher: Watcher): boolean {
    return this.#standings.has(watcher);
  }

  /** Who is here, counting one who is about to be added. */
  attendance(...arriving: Watcher[]): Attendance {
    const all = [...this.#standings.keys(), ...arriving];
    const members = all.flatMap(({ identity }) => identity?.member ?? []);
    return { members: [...new Set(members)], anonymous: all.length - members.length };
  }

  add(watcher: Watcher): void {
    const standing = this.#standingOf(watcher);
    const audience = this.#audiences.get(standing.viewer) ?? {
      watchers: new Set(),
      view: this.#viewFor(standing.viewer),
      revision: 0,
    };
    this.#audiences.set(standing.viewer, audience);
    audience.watchers.add(watcher);
    this.#standings.set(watcher, standing);
    watcher.snapshot(this.snapshot(watcher));
  }

  remove(watcher: Watcher): void {
    const viewer = this.#standings.get(watcher)?.viewer;
    if (viewer === undefined) return;
    this.#standings.delete(watcher);
    const watchers = this.#audiences.get(viewer)?.watchers;
    watchers?.delete(watcher);
    if (watchers?.size === 0) this.#audiences.delete(viewer);
  }

  snapshot(watcher: Watcher): Snapshot {
    const { state, room } = this.#told;
    const standing = this.#standings.get(watcher);
    const audience = standing && this.#audiences.get(standing.viewer);
    if (!audience) throw new Error('Not a watcher of this room');
    const { viewer, ...own } = standing;
    return {
      room,
      ...own,
      phase: state.phase,
      view: audience.view,
      clock: countdownOf(state, this.#presence, this.#clock.now()),
      winners: winnersOf(state),
      chat: this.#ledger.chat,
      log: this.#ledger.logFor(viewer),
      revision: audience.revision,
    };
  }

  /** Tells everyone what has changed since the last call. The `sender`'s update is returned instead of sent. */
  publish(folded?: Folded, sender?: Watcher): Update | undefined {
    const before = this.#told.state;
    const { state } = this.#ledger;
    const rare = this.#catchUp(folded);
    const displaced = state.table === before.table ? [] : this.#displace(before);
    let held: Update | undefined;
    for (const [viewer, audience] of this.#audiences) {
      const view = state.match === before.match ? audience.view : this.#viewFor(viewer);
      const patch = diff(audience.view, view);
      const log = folded ? cuesFor(folded.cues, viewer) : [];
      // A viewer for whom nothing changed is sent nothing, so no counter of theirs tells of a private move.
      if (patch === undefined && log.length === 0 && !rare && state.phase === before.phase) continue;
      audience.view = view;
      const update: Update = [++audience.revision, state.phase, patch === undefined ? NO_CHANGE : patch, log];
      if (rare) update[4] = rare;
      for (const watcher of audience.watchers) {
        if (watcher === sender) held = update;
        else watcher.update(update);
      }
    }
    for (const watcher of displaced) this.add(watcher);
    return held;
  }

  /** The changes that are the same for every viewer. */
  #catchUp(folded: Folded | undefined): RareChanges | undefined {
    const told = this.#told;
    const { state } = this.#ledger;
    const { revision, occupied } = this.#presence;
    let rare: RareChanges | undefined;
    if (state.table !== told.state.table || revision !== told.presence) {
      const room = roomOf(state, this.#presence);
      const patch = diff(told.room, room);
      if (patch !== undefined) rare = { room: patch };
      told.room = room;
    }
    if (state.timer !== told.state.timer || (state.timer && occupied !== told.occupied)) {
      rare = { ...rare, clock: countdownOf(state, this.#presence, this.#clock.now()) };
    }
    if (winnersOf(state) !== winnersOf(told.state)) rare = { ...rare, winners: winnersOf(state) };
    if (folded?.said) rare = { ...rare, chat: [folded.said] };
    told.state = state;
    told.presence = revision;
    told.occupied = occupied;
    return rare;
  }

  /** Dismisses those whose token no longer counts, and takes out those who need a whole new snapshot. */
  #displace(before: RoomState): Watcher[] {
    const { table } = this.#ledger.state;
    const newMatch = table.current !== null && table.current.number !== before.table.current?.number;
    const displaced: Watcher[] = [];
    for (const [watcher, standing] of this.#standings) {
      const { identity } = watcher;
      const member = identity && findMember(table, identity.member);
      if (identity && member?.tokenHash !== identity.tokenHash) {
        this.remove(watcher);
        watcher.dismiss(member ? MOVED : REMOVED);
      } else if (newMatch || diff(standing, this.#standingOf(watcher)) !== undefined) {
        this.remove(watcher);
        displaced.push(watcher);
      }
    }
    return displaced;
  }

  #standingOf({ identity }: Watcher): Standing {
    const { table } = this.#ledger.state;
    const member = identity?.member ?? null;
    const seat = member === null ? -1 : table.seats.indexOf(member);
    return {
      member,
      seat: seat < 0 ? null : seat,
      host: member === table.host,
      viewer: viewerOf(table, member),
    };
  }

  #viewFor(viewer: Viewer): unknown {
    const { match } = this.#ledger.state;
    return match && match.game.view(match.state, viewer);
  }
}

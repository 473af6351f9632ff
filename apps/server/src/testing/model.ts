// A room as the pure model sees it, with no server, store or clock.
import { games } from '@tableside/games';
import type { Order } from '@tableside/protocol';
import { hashOf, quickRandom } from '@tableside/rules';
import { decideJoin } from '../rooms/model/decide-admission.ts';
import { decide } from '../rooms/model/decide.ts';
import type { Decision, Facts } from '../rooms/model/decision.ts';
import type { RoomEntry, RoomEvent } from '../rooms/model/events.ts';
import { fold } from '../rooms/model/fold.ts';
import { NOBODY, withConnected } from '../rooms/model/presence.ts';
import type { RoomState } from '../rooms/model/state.ts';
import { must } from './table.ts';

/** People are named by their names. Ana hosts. */
export class ModelRoom {
  state!: RoomState;
  presence = NOBODY;
  knowsPresence = true;
  now = 0;
  readonly entries: RoomEntry[] = [];

  constructor(game: string, ...guests: string[]) {
    const host = { id: 'ana', name: 'Ana', tokenHash: 'Ana' };
    const options = games.find(({ id }) => id === game)!.options.parse({});
    this.apply({ type: 'created', game, options, host, salt: 'salt', secret: hashOf('secret') });
    for (const name of guests) this.apply(must<RoomEvent | null>(decideJoin(this.facts, { name }, name))!);
    this.connect('Ana', ...guests);
  }

  get facts(): Facts {
    const { state, presence, knowsPresence, now } = this;
    return {
      state,
      presence,
      knowsPresence,
      now,
      sleptSince: () => 0,
      catalogue: games,
      nonce: hashOf(String(this.entries.length)),
    };
  }

  get seated(): string[] {
    const { seats, members } = this.state.room;
    return seats.map((seat) => members.find(({ id }) => id === seat)!.name);
  }

  member(name: string) {
    return this.state.room.members.find((member) => member.name === name);
  }

  connect(...names: string[]): this {
    const members = new Set(names.map((name) => this.member(name)!.id));
    this.presence = withConnected(this.presence, { members, anonymous: 0 }, this.now);
    return this;
  }

  wait(ms: number): this {
    this.now += ms;
    return this;
  }

  apply(event: RoomEvent, by?: RoomEntry['by']): this {
    const entry = { at: this.now, by, event };
    this.state = fold(this.state, entry, {
      code: 'KCD347',
      position: this.entries.length,
      moment: this.now,
      catalogue: games,
    }).state;
    this.entries.push(entry);
    return this;
  }

  decide(name: string, order: Order): Decision {
    const member =
      'member' in order && order.member ? (this.member(order.member)?.id ?? 'nobody') : undefined;
    return decide(this.facts, this.member(name), { id: 'id', ...order, ...(member && { member }) });
  }

  /** Makes a move for a player who is awaited. */
  moveAtRandom(): this {
    const { match, phase } = this.state;
    const random = quickRandom(this.entries.length);
    const seat = match!.status.over ? -1 : random.pick(match!.status.waitingOn);
    const move = match!.game.randomMove(match!.game.view(match!.state, seat), seat, random);
    return this.do(this.seated[seat]!, { type: 'move', phase, move });
  }

  do(name: string, order: Order): this {
    const event = must<RoomEvent | null>(this.decide(name, order));
    return event ? this.apply(event, [this.member(name)!.id, String(this.entries.length)]) : this;
  }
}

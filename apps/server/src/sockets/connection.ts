import {
  fail,
  type Ack,
  type Problem,
  type ServerEvents,
  type Snapshot,
  type Update,
} from '@tableside/protocol';
import type { Server, Socket } from 'socket.io';
import type { Context } from '../context.ts';
import type { Watcher } from '../rooms/gallery.ts';
import type { LiveRoom } from '../rooms/room.ts';
import { encodeUpdate } from './encoding.ts';
import { Outlet } from './outlet.ts';

const DRAINING = fail('unavailable', 'The server is restarting. Your command will be sent again.');

export interface Admission {
  room: LiveRoom;
  identity: Watcher['identity'];
}

/** What arrives is whatever a client cared to send. */
type Incoming = Record<string, (...args: unknown[]) => void>;
export type RoomServer = Server<Incoming, ServerEvents, never, Admission>;
export type RoomSocket = Socket<Incoming, ServerEvents, never, Admission>;

type Reply = (...args: unknown[]) => void;

/** Socket.IO puts the acknowledgement last, if the client asked for one. */
const replyIn = (args: unknown[]): Reply | undefined =>
  typeof args.at(-1) === 'function' ? (args.pop() as Reply) : undefined;

/** One socket, as a room sees it. */
export class Connection implements Watcher {
  readonly identity: Watcher['identity'];
  readonly #socket: RoomSocket;
  readonly #outlet: Outlet;
  readonly #room: LiveRoom;
  readonly #context: Context;
  readonly #limitKey: string;
  readonly #updatesInAcks: boolean;

  constructor(socket: RoomSocket, context: Context) {
    ({ room: this.#room, identity: this.identity } = socket.data);
    this.#socket = socket;
    this.#outlet = Outlet.of(socket.conn);
    this.#context = context;
    this.#limitKey = this.identity?.member ?? socket.id;
    this.#updatesInAcks = socket.handshake.auth.updatesInAcks === true;
    socket.on('command', (...args) => this.#command(replyIn(args), args[0]));
    socket.on('sync', (...args) => this.#sync(replyIn(args)));
    socket.on('disconnect', () => this.#room.leave(this));
    socket.on('error', () => socket.conn.close(true));
    this.#room.enter(this, () => socket.connected);
  }

  snapshot(snapshot: Snapshot): void {
    this.#socket.emit('snapshot', snapshot);
  }

  update(update: Update): void {
    this.#outlet.write(encodeUpdate(update));
  }

  dismiss(problem: Problem): void {
    this.#socket.emit('dismissed', problem);
    // Closing tells the room at once, and the room is in the middle of telling everyone else.
    queueMicrotask(() => this.#socket.disconnect(true));
  }

  #command(reply: Reply | undefined, command: unknown): void {
    const { limiter, metrics, draining } = this.#context;
    const started = performance.now();
    const answer = (ack: Ack, update?: Update): void => {
      metrics.command(ack, performance.now() - started);
      const rides = update && reply && this.#updatesInAcks;
      if (update && !rides) this.update(update);
      reply?.(ack, ...(rides ? update : []));
    };
    const refusal = draining ? DRAINING : limiter.take('commands', this.#limitKey);
    if (refusal) answer({ ok: false, error: refusal.error });
    else this.#room.command(this, command, answer);
  }

  /** The only answer to `sync` is a snapshot, so a client that floods the server with them is cut off instead. */
  #sync(reply: Reply | undefined): void {
    if (!reply) return;
    const limited = this.#context.limiter.take('syncs', this.#socket.id);
    if (limited) return this.dismiss(limited.error);
    this.#room.sync(this, reply);
  }
}

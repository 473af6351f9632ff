import type { Failure, Problem, ServerEvents, Snapshot, Update } from '@tableside/protocol';
import type { Server, Socket } from 'socket.io';
import type { Context } from '../gate/context.ts';
import type { Admitted } from '../gate/room-door.ts';
import type { Account } from '../log/account.ts';
import { failure } from '../platform/problems.ts';
import type { Connection, Identity } from '../rooms/live/connection.ts';
import type { LiveRoom } from '../rooms/live/live-room.ts';
import { isPlaying, playingPeople } from '../rooms/model/state.ts';
import { joinLane, type Send } from './lane.ts';

/** About what storing a line of chat takes besides its text. */
const CHAT_OVERHEAD_BYTES = 100;

/** What arrives is whatever a client cared to send. */
type Incoming = Record<string, (...args: unknown[]) => void>;
export type RoomServer = Server<Incoming, ServerEvents, never, Admitted>;
export type RoomSocket = Socket<Incoming, ServerEvents, never, Admitted>;

type Reply = (...args: unknown[]) => void;

/** Socket.IO puts the acknowledgement last, if the client asked for one. */
const replyIn = (args: unknown[]): Reply | undefined =>
  typeof args.at(-1) === 'function' ? (args.pop() as Reply) : undefined;

/** One socket, as a room sees it. */
export class SocketConnection implements Connection {
  readonly identity: Identity | null;
  readonly inviteHash: string | undefined;
  readonly isPublic: boolean;
  readonly protocol: Connection['protocol'];
  readonly account: Account;
  readonly #socket: RoomSocket;
  readonly #room: LiveRoom;
  readonly #context: Context;
  readonly #send: Send;
  /** The update that the client's own command caused, while it waits to go with the acknowledgement. */
  #held: Update | undefined;

  constructor(socket: RoomSocket, context: Context) {
    ({ room: this.#room, identity: this.identity, inviteHash: this.inviteHash } = socket.data);
    const { protocol, view, token, invite } = socket.handshake.auth as Record<string, unknown>;
    this.isPublic = view === 'public';
    this.protocol = typeof protocol === 'number' && protocol >= 2 ? 2 : 1;
    this.account = context.limiter.accountOf(socket.data.address);
    this.#socket = socket;
    this.#context = context;
    this.#send = joinLane(this.#room, socket, context.services.logger);
    socket.on('command', (...args) => void this.#command(replyIn(args), args[0]));
    socket.on('sync', (...args) => void this.#sync(replyIn(args)));
    socket.on('looking', (isLooking) => this.#room.setLooking(this, isLooking !== false));
    socket.on('disconnect', () => this.#room.leave(this));
    const secret = this.identity ? token : invite;
    socket.on(
      'disconnect',
      context.people.signOuts.watch(secret, (problem) => this.dismiss(problem)),
    );
    if (!this.identity) socket.on('disconnect', context.limiter.watchers.take(socket.data.address));
    socket.on('error', () => socket.conn.close(true));
    void this.#room.enter(this);
  }

  get open(): boolean {
    return this.#socket.connected;
  }

  snapshot(snapshot: Snapshot): void {
    this.#sendHeld();
    this.#charge(snapshot);
    this.#send(() => this.#socket.emit('snapshot', snapshot));
  }

  update(update: Update, own: boolean): void {
    this.#sendHeld();
    if (own && this.#socket.handshake.auth.updatesInAcks === true) this.#held = update;
    else this.#sendUpdate(update);
  }

  dismiss(problem: Problem): void {
    this.#send(() => {
      this.#socket.emit('dismissed', problem);
      // Closing tells the room at once, and the room may be in the middle of telling everyone else.
      queueMicrotask(() => this.#socket.disconnect(true));
    });
  }

  #sendUpdate(update: Update): void {
    this.#send(() => this.#socket.emit('u', ...update));
  }

  #sendHeld(): void {
    if (this.#held) this.#sendUpdate(this.#held);
    this.#held = undefined;
  }

  #charge(snapshot: Snapshot): Failure | undefined {
    return this.#context.limiter.take(
      'bytes',
      this.#socket.data.address,
      () => JSON.stringify(snapshot).length,
    );
  }

  #limitOn(command: unknown): Failure | undefined {
    const { limiter } = this.#context;
    const { address } = this.#socket.data;
    const sender = this.identity?.member ?? this.#socket.id;
    const { type, text } = Object(command) as { type?: unknown; text?: unknown };
    const tooMany = limiter.take('commands', sender);
    if (tooMany || !this.identity) return tooMany;
    if (type === 'chat' && typeof text === 'string') {
      const bytes = (): number => Buffer.byteLength(text) + CHAT_OVERHEAD_BYTES;
      return limiter.take('memberChat', sender, bytes) ?? limiter.take('addressChat', address, bytes);
    }
    return this.#leavesOnlyBots(type) ? limiter.botTables.fault(address) : undefined;
  }

  #leavesOnlyBots(type: unknown): boolean {
    const { state } = this.#room;
    if (type === 'start') return playingPeople(state.room).length === 0;
    return type === 'stand' && isPlaying(state) && playingPeople(state.room).length === 1;
  }

  async #command(reply: Reply | undefined, command: unknown): Promise<void> {
    const { metrics, draining } = this.#context;
    const started = performance.now();
    const refusal = draining ? failure('restarting') : this.#limitOn(command);
    const ack = refusal ?? (await this.#room.command(this, command));
    metrics.command(ack, performance.now() - started);
    if (!reply) return this.#sendHeld();
    const update = this.#held ?? [];
    this.#held = undefined;
    this.#send(() => reply(ack, ...update));
  }

  /** The only answer to `sync` is a snapshot, so a client that floods the server with them is cut off instead. */
  async #sync(reply: Reply | undefined): Promise<void> {
    if (!reply) return;
    const limited = this.#context.limiter.take('syncs', this.#socket.id);
    if (limited) return this.dismiss(limited.error);
    // If the store cannot be read, the answer is the room as this server last knew it.
    await this.#room.read();
    const snapshot = this.#room.snapshotFor(this);
    if (!snapshot) return;
    const tooMuch = this.#charge(snapshot);
    if (tooMuch) this.dismiss(tooMuch.error);
    else this.#send(() => reply(snapshot));
  }
}

import type { Socket } from 'socket.io';
import type { PromptSocket } from './ws-engine.ts';

/** A client that has this much waiting for it has stopped reading. If it comes back, it gets a snapshot. */
const MAX_UNSENT_BYTES = 1024 * 1024;
/** Roughly what a packet that waits for a poll costs beyond its text. */
const PACKET_BYTES = 256;

/** What Engine.IO keeps to itself. */
interface Inside {
  transport: { socket?: PromptSocket };
}

/** The way out to one client: straight to its WebSocket once it has one, and through Engine.IO while it polls. */
export class Outlet {
  static readonly #all = new WeakMap<Socket['conn'], Outlet>();
  readonly #conn: Socket['conn'];
  #webSocket: PromptSocket | undefined;
  #awaitingPoll = 0;

  /** A client may join and leave many times over one connection, which still has one outlet. */
  static of(conn: Socket['conn']): Outlet {
    return Outlet.#all.get(conn) ?? new Outlet(conn);
  }

  private constructor(conn: Socket['conn']) {
    Outlet.#all.set(conn, this);
    this.#conn = conn;
    const adopt = (): void => void (this.#webSocket = (conn as unknown as Inside).transport.socket);
    adopt();
    conn.once('upgrade', adopt);
    if (!this.#webSocket) conn.on('flush', () => (this.#awaitingPoll = 0));
    // Socket.IO sends all its own packets with this method, so they come this way too.
    conn.write = (packet: string) => {
      this.write(packet);
      return conn;
    };
  }

  /** Takes a Socket.IO packet. */
  write(packet: string): void {
    const unsent = this.#webSocket?.stream?.writableLength ?? this.#awaitingPoll;
    // Closing tells the room at once, and the room is in the middle of telling everyone else.
    if (unsent > MAX_UNSENT_BYTES) return queueMicrotask(() => this.#cutOff());
    if (this.#webSocket) return this.#webSocket.sendPacket(packet);
    this.#awaitingPoll += packet.length + PACKET_BYTES;
    this.#conn.send(packet);
  }

  #cutOff(): void {
    this.#conn.close(true);
    this.#webSocket?.terminate();
  }
}

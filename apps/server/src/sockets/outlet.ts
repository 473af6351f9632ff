import type { Socket } from 'socket.io';
import type { PromptSocket } from './ws-engine.ts';

/** A client that has this much waiting for it has stopped reading. If it comes back, it gets a snapshot. */
const MAX_UNSENT_BYTES = 1024 * 1024;
/** Roughly what a packet that waits for a poll costs beyond its text. */
const PACKET_BYTES = 256;

/** What Engine.IO keeps to itself. */
interface Inside {
  writeBuffer: { data?: string }[];
  transport: { socket?: PromptSocket };
}

/** The way out to one client: straight to its WebSocket once it has one, and through Engine.IO while it polls. */
export class Outlet {
  static readonly #all = new WeakMap<Socket['conn'], Outlet>();
  readonly #conn: Socket['conn'];
  #webSocket: PromptSocket | undefined;

  /** A client may join and leave many times over one connection, which still has one outlet. */
  static of(conn: Socket['conn']): Outlet {
    return Outlet.#all.get(conn) ?? new Outlet(conn);
  }

  private constructor(conn: Socket['conn']) {
    Outlet.#all.set(conn, this);
    this.#conn = conn;
    const adopt = (): void => void (this.#webSocket = (conn as unknown as Inside).transport.socket);
    adopt();
    if (!this.#webSocket) conn.once('upgrade', adopt);
    // Socket.IO sends all its own packets with this method, so they come this way too.
    conn.write = (packet: string) => {
      this.write(packet);
      return conn;
    };
  }

  /** Takes a Socket.IO packet. */
  write(packet: string): void {
    // Closing tells the room at once, and the room is in the middle of telling everyone else.
    if (this.#unsent() > MAX_UNSENT_BYTES) queueMicrotask(() => this.#cutOff());
    else if (this.#webSocket) this.#webSocket.sendPacket(packet);
    else this.#conn.send(packet);
  }

  #unsent(): number {
    if (this.#webSocket?.stream) return this.#webSocket.stream.writableLength;
    const { writeBuffer } = this.#conn as unknown as Inside;
    return writeBuffer.reduce((bytes, { data = '' }) => bytes + data.length + PACKET_BYTES, 0);
  }

  #cutOff(): void {
    this.#conn.close(true);
    this.#webSocket?.terminate();
  }
}

import type { Socket } from 'socket.io';
import type { PromptSocket } from './ws-engine.ts';

/** A client that has this much waiting for it has stopped reading. If it comes back, it gets a snapshot. */
const MAX_UNSENT_BYTES = 1024 * 1024;
/** Roughly what a packet that waits for a poll costs beyond its text. */
const PACKET_BYTES = 256;
/** Engine.IO's type of packet. */
const MESSAGE = '4';

/** What Engine.IO keeps to itself. */
interface Inside {
  writeBuffer: { data?: string }[];
  transport: { socket?: PromptSocket };
}

/** The way out to one client: straight to its WebSocket once it has one, and through Engine.IO while it polls. */
export class Outlet {
  readonly #conn: Socket['conn'];
  #webSocket: PromptSocket | undefined;

  constructor(conn: Socket['conn']) {
    this.#conn = conn;
    const adopt = (): void => void (this.#webSocket = (conn as unknown as Inside).transport.socket);
    adopt();
    if (!this.#webSocket) conn.once('upgrade', adopt);
  }

  /** Takes a Socket.IO packet. It stays in order with those that Socket.IO sends. */
  write(packet: string): void {
    if (this.#webSocket) this.#webSocket.send(MESSAGE + packet);
    else this.#conn.write(packet);
  }

  /** False, and the client is cut off, if it has fallen too far behind. */
  keepsUp(): boolean {
    if (this.#unsent() <= MAX_UNSENT_BYTES) return true;
    // Closing tells the room at once, and the room is in the middle of telling everyone else.
    queueMicrotask(() => {
      this.#conn.close(true);
      this.#webSocket?.terminate();
    });
    return false;
  }

  #unsent(): number {
    if (this.#webSocket?.stream) return this.#webSocket.stream.writableLength;
    const { writeBuffer } = this.#conn as unknown as Inside;
    return writeBuffer.reduce((bytes, { data = '' }) => bytes + data.length + PACKET_BYTES, 0);
  }
}

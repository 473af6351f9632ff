// Nothing may pile up without bound for a client that has stopped reading. If it comes back, it gets a snapshot.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import { WebSocketServer, type WebSocket } from 'ws';
import { departGradually } from './departures.ts';

const MAX_UNSENT_BYTES = 1024 * 1024;
/** Roughly what a waiting packet costs beyond its text. */
const PACKET_BYTES = 256;
const MAX_MESSAGES_WHILE_BLOCKED = 100;

/** Engine.IO queues packets until its transport has sent the last ones. This closes a connection whose queue is long. */
export function limitBacklog(conn: Socket['conn']): void {
  let unsent = 0;
  conn.on('flush', () => (unsent = 0));
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    // Closing tells the room at once, and the room may be in the middle of telling everyone else.
    if (unsent > MAX_UNSENT_BYTES) queueMicrotask(() => conn.close(true));
    unsent += (data?.length ?? 0) + PACKET_BYTES;
  });
}

/** Answers to pings and upgrade probes skip that queue. This ends a WebSocket that keeps sending and reads nothing. */
export class GuardedWebSocketServer extends WebSocketServer {
  override handleUpgrade(
    request: IncomingMessage,
    stream: Duplex,
    head: Buffer,
    opened: (socket: WebSocket, request: IncomingMessage) => void,
  ): void {
    super.handleUpgrade(request, stream, head, (socket) => {
      let whileBlocked = 0;
      const count = (): void => {
        whileBlocked = socket.bufferedAmount > 0 ? whileBlocked + 1 : 0;
        if (whileBlocked > MAX_MESSAGES_WHILE_BLOCKED) socket.terminate();
      };
      departGradually(stream);
      opened(socket.on('message', count).on('ping', count), request);
    });
  }
}

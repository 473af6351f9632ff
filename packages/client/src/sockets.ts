import type { Problem } from '@tableside/protocol';
import { io, type Socket } from 'socket.io-client';

/** A proxy may swallow the request for a WebSocket, which then neither opens nor fails. */
const WEBSOCKET_MS = 4000;

/** Opens one socket. `down` hears when it fails or ends, with the server's reason if it gave one. */
export type OpenSocket = (down: (problem?: Problem) => void) => Socket;

export function socketsTo(url: string, namespace: string, code: string, auth: object): OpenSocket {
  const { origin, pathname } = new URL(url);
  let pollFirst = false;
  return (down) =>
    io(origin + namespace, {
      path: `${pathname.replace(/\/$/, '')}/socket.io`,
      query: { room: code },
      auth,
      ...(pollFirst
        ? { transports: ['polling', 'websocket'] }
        : { transports: ['websocket', 'polling'], timeout: WEBSOCKET_MS }),
      tryAllTransports: true,
      reconnection: false,
      forceNew: true,
    })
      .on('dismissed', down)
      .on('disconnect', () => down())
      .on('connect_error', (error: Error & { data?: Problem }) => {
        pollFirst = error.message === 'timeout';
        down(error.data?.code ? error.data : undefined);
      });
}

import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { expect } from 'vitest';
import { later } from './scratch.ts';

export type RawSocket = Socket & { frames: string[]; send(command: object): Promise<unknown> };

let sent = 0;

/** A bare Socket.IO client that keeps every frame. It rejects with the server's `error.data`. */
export function rawSocket(
  url: string,
  room: string,
  token?: unknown,
  options: Partial<ManagerOptions> = {},
): Promise<RawSocket> {
  const socket = io(url, {
    query: { room },
    auth: { token },
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    ...options,
  });
  later(() => socket.close());
  const frames: string[] = [];
  socket.io.on('packet', ({ type, data }) => type !== 0 && frames.push(JSON.stringify(data)));
  const send = (command: object): Promise<unknown> =>
    socket.emitWithAck('command', { id: `raw${sent++}`, ...command });
  return new Promise((resolve, reject) => {
    socket.once('snapshot', () => resolve(Object.assign(socket, { frames, send }) as RawSocket));
    socket.once('connect_error', (error: Error & { data?: object }) => reject(error.data ?? error));
  });
}

export const post = (url: string, body: unknown, headers = {}): Promise<Response> =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });

export const refused = (code: string, words = ''): object => ({
  ok: false,
  error: {
    code,
    reason: expect.any(String),
    params: expect.any(Object),
    message: expect.stringContaining(words),
  },
});

export const because = (reason: string): object => ({
  ok: false,
  error: expect.objectContaining({ reason }),
});

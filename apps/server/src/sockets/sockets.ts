import type { Server as HttpServer } from 'node:http';
import { LIMITS, type Result } from '@tableside/protocol';
import { Server } from 'socket.io';
import { findRoom, type Context } from '../context.ts';
import { identify } from '../rooms/admission.ts';
import { UNAVAILABLE } from '../rooms/writer.ts';
import { Connection, type Admission, type RoomServer, type RoomSocket } from './connection.ts';
import { parser } from './encoding.ts';
import { originAllowed } from './origin.ts';
import { Outlet } from './outlet.ts';
import { WsEngine } from './ws-engine.ts';

async function admit({ handshake, request }: RoomSocket, context: Context): Promise<Result<Admission>> {
  if (context.draining) return UNAVAILABLE;
  const { token } = handshake.auth as { token?: unknown };
  const allowed = await findRoom(context, request, handshake.query.room);
  // A member gets back in even while someone else behind their router is guessing codes.
  const found =
    !allowed.ok && allowed.error.code === 'rate-limited' && token
      ? await context.rooms.find(handshake.query.room)
      : allowed;
  if (!found.ok) return allowed.ok ? found : allowed;
  const room = found.value;
  const identity = await identify(room, token);
  if (!identity.ok) return allowed.ok ? identity : allowed;
  return room.crowding(identity.value) ?? { ok: true, value: { room, identity: identity.value } };
}

export function attachSockets(http: HttpServer, context: Context): RoomServer {
  const io: RoomServer = new Server(http, {
    serveClient: false,
    parser,
    wsEngine: WsEngine,
    maxHttpBufferSize: LIMITS.bodyBytes,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest: (request, decide) =>
      decide('This site may not connect.', originAllowed(request, context.settings)),
  });
  // From the start, so that even refusals cannot pile up for a client that does not read.
  io.engine.on('connection', (conn: RoomSocket['conn']) => Outlet.of(conn));
  io.use((socket: RoomSocket, next) => {
    admit(socket, context).then(
      (admitted) => {
        if (!admitted.ok)
          return next(Object.assign(new Error(admitted.error.message), { data: admitted.error }));
        socket.data = admitted.value;
        next();
      },
      (err: unknown) => {
        context.services.log.error({ err }, 'A connection failed');
        socket.conn.close(true);
      },
    );
  });
  io.on('connection', (socket: RoomSocket) => new Connection(socket, context));
  return io;
}

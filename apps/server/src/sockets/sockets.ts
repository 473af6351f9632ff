import type { Server as HttpServer } from 'node:http';
import { LIMITS } from '@tableside/protocol';
import { Server } from 'socket.io';
import type { Context } from '../gate/context.ts';
import { originAllowed } from '../gate/origin.ts';
import { admitToRoom } from '../gate/room-door.ts';
import { admitBy } from './admit-by.ts';
import { GuardedWebSocketServer, limitBacklog } from './backlog.ts';
import { parser } from './parser.ts';
import { SocketConnection, type RoomServer, type RoomSocket } from './socket-connection.ts';
import { serveTournaments, type TournamentNamespace } from './tournament-sockets.ts';

export function attachSockets(http: HttpServer, context: Context): RoomServer {
  const io: RoomServer = new Server(http, {
    serveClient: false,
    parser,
    wsEngine: GuardedWebSocketServer,
    maxHttpBufferSize: LIMITS.bodyBytes,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest: (request, decide) => decide('This site may not connect.', originAllowed(request, context)),
  });
  // From the start, so that even refusals cannot pile up for a client that does not read.
  io.engine.on('connection', limitBacklog);
  io.use(
    admitBy(
      ({ request, handshake }: RoomSocket) =>
        admitToRoom(context, request, handshake.query.room, handshake.auth),
      context,
    ),
  );
  io.on('connection', (socket: RoomSocket) => new SocketConnection(socket, context));
  serveTournaments(io.of('/tournament') as unknown as TournamentNamespace, context);
  return io;
}

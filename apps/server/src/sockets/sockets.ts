import type { Server as HttpServer } from 'node:http';
import { LIMITS, ok, type Result } from '@tableside/protocol';
import { Server } from 'socket.io';
import type { Context } from '../gate/context.ts';
import { originAllowed } from '../gate/origin.ts';
import { failure } from '../platform/problems.ts';
import { identify } from '../rooms/admission.ts';
import { admitBy } from './admit-by.ts';
import { GuardedWebSocketServer, limitBacklog } from './backlog.ts';
import { parser } from './parser.ts';
import { SocketConnection, type RoomServer, type RoomSocket, type SocketData } from './socket-connection.ts';
import { serveTournaments, type TournamentNamespace } from './tournament-sockets.ts';

async function admit({ handshake, request }: RoomSocket, context: Context): Promise<Result<SocketData>> {
  if (context.draining) return failure('restarting');
  const address = context.limiter.addressOf(request);
  const { token, invite } = handshake.auth as { token?: unknown; invite?: unknown };
  const allowed = await context.finder.find(request, handshake.query.room);
  // A member gets back in even while someone else behind their router is guessing codes.
  const found =
    !allowed.ok && allowed.error.code === 'rate-limited' && token
      ? await context.finder.load(address, handshake.query.room)
      : allowed;
  if (!found.ok) return allowed.ok ? found : allowed;
  const room = found.value;
  const { holdings } = context.people;
  const [holder, invited] = await Promise.all([
    holdings.holderOf(token),
    holdings.holderOf(room.state.room.invite && invite),
  ]);
  const inviteHash = invited.ok ? invited.value : undefined;
  const identity = holder.ok ? await identify(room, holder.value, inviteHash) : holder;
  if (!identity.ok) return allowed.ok ? identity : allowed;
  // A player's socket is let in whatever others at their address have fetched.
  const crowding = identity.value
    ? undefined
    : (context.limiter.watchers.fault(address) ?? context.limiter.check('bytes', address));
  const data = { room, address, identity: identity.value, inviteHash };
  return crowding ?? room.connectionFault(identity.value) ?? ok(data);
}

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
  io.use(admitBy((socket: RoomSocket) => admit(socket, context), context));
  io.on('connection', (socket: RoomSocket) => new SocketConnection(socket, context));
  serveTournaments(io.of('/tournament') as unknown as TournamentNamespace, context);
  return io;
}

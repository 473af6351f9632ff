import { ok, type Problem, type Result, type TournamentEvents } from '@tableside/protocol';
import type { Namespace, Socket } from 'socket.io';
import type { Context } from '../gate/context.ts';
import { failure } from '../platform/problems.ts';
import type { LiveTournament } from '../tournaments/live/live-tournament.ts';
import { isKnown, type TournamentState } from '../tournaments/model/state.ts';
import { admitBy } from './admit-by.ts';
import { joinLane } from './lane.ts';
import { packed } from './packing.ts';

interface SocketData {
  live: LiveTournament;
  address: string;
  tokenHash: string | undefined;
  organiserHash: string | undefined;
  /** It is an entrant's or the organiser's. */
  belongs: boolean;
}

type Nothing = Record<string, never>;
type TournamentSocket = Socket<Nothing, TournamentEvents, never, SocketData>;
export type TournamentNamespace = Namespace<Nothing, TournamentEvents, never, SocketData>;

async function admit(
  { handshake, request }: TournamentSocket,
  context: Context,
): Promise<Result<SocketData>> {
  if (context.draining) return failure('restarting');
  const found = await context.tournamentFinder.find(request, handshake.query.room);
  if (!found.ok) return found;
  const live = found.value;
  const looked = await live.look();
  if (!looked.ok) return looked;
  const address = context.limiter.addressOf(request);
  const holder = await context.people.holdings.holderOf(handshake.auth.token);
  if (!holder.ok) return holder;
  const organiser = await context.people.holdings.holderOf(handshake.auth.organiser);
  if (!organiser.ok) return organiser;
  const [tokenHash, organiserHash] = [holder.value, organiser.value];
  const belongs = isKnown(live.state, tokenHash);
  const crowding = belongs
    ? undefined
    : (context.limiter.watchers.fault(address) ?? context.limiter.check('bytes', address));
  return (
    crowding ?? live.connectionFault(tokenHash) ?? ok({ live, address, tokenHash, organiserHash, belongs })
  );
}

const sizes = new WeakMap<TournamentState, number>();

/** About how long the whole tournament is. Measuring a large one for each of a crowd would hold up every other room. */
function sizeOf(live: LiveTournament): number {
  const size = sizes.get(live.state) ?? JSON.stringify(live.describe()).length;
  sizes.set(live.state, size);
  return size;
}

/** These sockets only listen. What changes a tournament goes over HTTP. */
export function serveTournaments(namespace: TournamentNamespace, context: Context): void {
  namespace.use(admitBy((socket: TournamentSocket) => admit(socket, context), context));
  namespace.on('connection', (socket: TournamentSocket) => {
    const { live, address, tokenHash, organiserHash, belongs } = socket.data;
    const { auth } = socket.handshake;
    context.limiter.take('bytes', address, () => sizeOf(live));
    const send = joinLane(live, socket, context.services.logger);
    const dismiss = (problem: Problem): void =>
      send(() => {
        socket.emit('dismissed', problem);
        queueMicrotask(() => socket.disconnect(true));
      });
    const leave = live.add({
      tokenHash,
      organiserHash,
      wantsWaits: auth.waits === true,
      wantsCalls: auth.calls === true,
      update: (update, isFirst) =>
        send(() => socket.emit('update', isFirst && auth.gzip === true ? packed(update) : update)),
      dismiss,
    });
    socket.on('disconnect', leave);
    for (const token of [auth.token, auth.organiser])
      socket.on('disconnect', context.people.signOuts.watch(token, dismiss));
    if (belongs) live.sponsor ??= context.limiter.accountOf(address);
    else socket.on('disconnect', context.limiter.watchers.take(address));
    socket.on('error', () => socket.conn.close(true));
  });
}

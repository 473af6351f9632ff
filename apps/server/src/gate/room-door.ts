import type { IncomingMessage } from 'node:http';
import { ok, type Result } from '@tableside/protocol';
import { failure } from '../platform/problems.ts';
import { identify } from '../rooms/admission.ts';
import type { Identity } from '../rooms/live/connection.ts';
import type { LiveRoom } from '../rooms/live/live-room.ts';
import type { Context } from './context.ts';

export interface Admitted {
  room: LiveRoom;
  address: string;
  identity: Identity | null;
  inviteHash: string | undefined;
}

/** Whether someone who shows these may see a room as it goes on, and as whom. A socket and a request for a snapshot both come in by this door. */
export async function admitToRoom(
  context: Context,
  request: IncomingMessage,
  code: unknown,
  { token, invite }: { token?: unknown; invite?: unknown },
): Promise<Result<Admitted>> {
  if (context.draining) return failure('restarting');
  const address = context.limiter.addressOf(request);
  const allowed = await context.finder.find(request, code);
  // A member gets back in even while someone else behind their router is guessing codes.
  const found =
    !allowed.ok && allowed.error.code === 'rate-limited' && token
      ? await context.finder.load(address, code)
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

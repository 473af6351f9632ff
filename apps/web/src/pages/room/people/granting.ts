import { refuse } from '@tableside/kit';
import { explain } from '@tableside/kit/shell';
import type { RoomSession } from '../../../sessions/room-session.svelte.ts';

const AGAIN_MS = 1000;

/** Grants a request for a seat. No seat changes hands in the first seconds after a host comes to an empty room, so it waits those out. */
export async function grant(session: RoomSession, request: string): Promise<void> {
  for (;;) {
    const ack = await session.ask({ type: 'answer-request', request, granted: true });
    if (ack?.ok !== false) return;
    if (ack.error.reason !== 'just-left') return refuse(explain(ack.error));
    await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
  }
}

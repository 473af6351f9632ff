import { refuse } from '@tableside/kit';
import { explain } from '@tableside/kit/shell';
import { isNotice, type Room, type Snapshot } from '@tableside/protocol';
import type { RoomSession } from '../../../sessions/room-session.svelte.ts';
import { peopleOf } from './people.ts';

const AGAIN_MS = 1000;

/** A seat keeps only its latest request. One that has been asked for twice may have been asked for by two people. */
export function uncontested(requests: Room['requests'], { room, log }: Snapshot): Room['requests'] {
  return requests.filter(({ member }) => {
    const { name } = peopleOf(room).find((person) => person.member === member) ?? {};
    const kinds = log.flatMap((line) => (isNotice(line) && line.name === name ? line.kind : []));
    return (
      kinds.slice(kinds.lastIndexOf('seat-granted') + 1).filter((kind) => kind === 'seat-requested').length <
      2
    );
  });
}

/** Grants a request for a seat. No seat changes hands in the first seconds after a host comes to an empty room, so it waits those out. */
export async function grant(session: RoomSession, request: string): Promise<void> {
  for (;;) {
    const ack = await session.ask({ type: 'answer-request', request, granted: true });
    if (ack?.ok !== false) return;
    if (ack.error.reason !== 'just-left') return refuse(explain(ack.error));
    await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
  }
}

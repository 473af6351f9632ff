import { kitText } from '@tableside/kit/shell';
import { tableOf } from '@tableside/protocol';
import { untrack } from 'svelte';
import { person } from '../../../sessions/person.svelte.ts';
import type { RoomSession } from '../../../sessions/room-session.svelte.ts';
import { announcementOf, ringForTable } from '../../../sessions/tournament-call.svelte.ts';
import { sharedSession, takeToTables } from '../../../sessions/tournament-session.svelte.ts';
import { t } from '../../../words/tournament.ts';

/** Has a table's page follow its tournament, and be there as whoever this browser is in it. Call it as a component is set up. */
export function attend(room: RoomSession, code: string): void {
  const session = sharedSession(code);
  const { entrant } = $derived(session.role);
  const hasSeat = $derived(room.snapshot?.room.seats.some(({ member }) => member === entrant));
  const member = $derived(room.snapshot?.member);
  const table = $derived(session.tournament && tableOf(session.tournament, entrant));
  const isLate = $derived(
    table?.room === room.code && table.status === 'playing' && table.latecomers?.includes(entrant ?? ''),
  );
  const mayJoin = $derived(
    session.isOrganiser && session.tournament !== undefined && !hasSeat && member === null,
  );
  let isWarned = $state(false);

  async function joinAsOrganiser(): Promise<void> {
    const { organiser = '' } = session.memory;
    const name = person.me?.name ?? t('controls');
    if (await session.sendAt(room.code, { type: 'join', name })) room.admission.become(organiser);
  }

  takeToTables(session, room.code);
  ringForTable(session, room.code);
  // Whoever was watching when they were given a seat here takes it.
  $effect(() => {
    const { token } = untrack(() => session.memory);
    if (token && hasSeat && member !== entrant) untrack(() => room.admission.become(token));
  });
  $effect(() => {
    if (mayJoin) void untrack(joinAsOrganiser);
  });
  $effect(() => {
    const warning = {
      says: t('late.own'),
      action: { label: kitText('close'), act: () => (isWarned = true) },
    };
    room.announcement = announcementOf(session, room.code) ?? (isLate && !isWarned ? warning : undefined);
  });
  // The room would tell someone who was withdrawn that they can join again.
  $effect(() => {
    if (entrant && room.admission.farewell) room.admission.farewell = undefined;
  });
}

// How a tournament reaches an entrant who is on one of its other pages.
import { kitText, sound } from '@tableside/kit/shell';
import { markIcon } from '../platform/browser/attention.ts';
import { t } from '../words/tournament.ts';
import type { Announcement } from './room-session.svelte.ts';
import type { TournamentSession } from './tournament-session.svelte.ts';

/** The number of the entrant's table, unless that is the room on show. */
function tableElsewhere({ tournament, ownTable }: TournamentSession, here?: string): number | undefined {
  const index = tournament?.tables.at(-1)?.findIndex(({ room }) => room === ownTable) ?? -1;
  return index < 0 || ownTable === here ? undefined : index + 1;
}

/** Chimes when the entrant's table elsewhere begins or wants a move. Call it as a component is set up. */
export function ringForTable(session: TournamentSession, here?: string): void {
  const table = $derived(tableElsewhere(session, here) && session.ownTable);
  const awaited = $derived(session.awaited);
  let rung: string | undefined;
  $effect(() => {
    if (!table || (!awaited && rung === table)) return undefined;
    rung = table;
    sound('turn');
    return markIcon();
  });
}

/** What says where an entrant should be, if that is not `here`. */
export function callToTable(session: TournamentSession, here?: string): string | undefined {
  const number = tableElsewhere(session, here);
  return number ? t(session.awaited ? 'says.yourTurn' : 'says.yourTable', { number }) : undefined;
}

/** The organiser's notice until it is put away, and then the call to the entrant's table. */
export function announcementOf(session: TournamentSession, here?: string): Announcement | undefined {
  const { tournament, memory, ownTable } = session;
  const [says, notice] = [callToTable(session, here), tournament?.notice];
  if (notice && notice.id !== memory.noticeRead) {
    const act = (): void => session.remember({ noticeRead: notice.id });
    return { says: t('notice.says', notice), action: { label: kitText('close'), act } };
  }
  if (!says || !ownTable) return undefined;
  return { says, action: { label: t('toTable'), act: () => session.goToTable(ownTable) } };
}

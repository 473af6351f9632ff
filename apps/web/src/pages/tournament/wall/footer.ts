import { listed } from '@tableside/kit';
import { isolated } from '@tableside/kit/shell';
import type { TableWait, Tournament } from '@tableside/protocol';
import { t as roomText } from '../../../words/room.ts';
import { t } from '../../../words/tournament.ts';
import { hasResults, isMidRound, latestOf, nameIn } from '../sayings.ts';
import { pageOf } from './pages.ts';

/** More who are slow than this take turns to be named. */
const SLOW_NAMED = 4;

/** The line along the foot of the wall. It names whoever is slow at any table, on show or not. */
export function footerOf(
  tournament: Tournament,
  waits: TableWait[],
  offline: boolean,
  turns: number,
): string | undefined {
  const { status, paused, tables, rounds } = tournament;
  if (offline) return roomText('offline');
  if (status === 'lobby') return undefined;
  if (status === 'finished') return hasResults(tournament) ? t('wall.tieBreaks') : undefined;
  if (!isMidRound(tournament))
    return t(paused ? 'says.nextPaused' : 'says.ready', { round: tables.length, rounds });
  if (paused) return t('says.paused');
  const slow = latestOf(tournament).flatMap(({ room }, index) => {
    const wait = waits.find((each) => each.room === room);
    const awaited = wait?.slow ? wait.awaited : [];
    return awaited.map((id) => t('wall.slow', { name: isolated(nameIn(tournament, id)), number: index + 1 }));
  });
  return slow.length > 0
    ? t('table.waits', { names: listed(pageOf(slow, SLOW_NAMED, turns).items) })
    : t('says.playing', { round: tables.length, rounds, open: waits.length });
}

import { listed } from '@tableside/kit';
import { isolated } from '@tableside/kit/shell';
import type { TableWait, Tournament } from '@tableside/protocol';
import { t as roomText } from '../../../words/room.ts';
import { t } from '../../../words/tournament.ts';
import { isMidRound, latestOf, nameIn } from '../sayings.ts';

/** The line along the foot of the wall. It names whoever is slow at any table, on show or not. */
export function footerOf(tournament: Tournament, waits: TableWait[], offline: boolean): string | undefined {
  const { status, paused, tables, rounds } = tournament;
  if (offline) return roomText('offline');
  if (status !== 'playing') return status === 'finished' ? t('wall.tieBreaks') : undefined;
  if (!isMidRound(tournament)) return t('says.ready', { round: tables.length, rounds });
  if (paused) return t('says.paused');
  const slow = latestOf(tournament).flatMap(({ room }, index) => {
    const wait = waits.find((each) => each.room === room);
    const awaited = wait?.slow ? wait.awaited : [];
    return awaited.map((id) => t('wall.slow', { name: isolated(nameIn(tournament, id)), number: index + 1 }));
  });
  return slow.length > 0
    ? t('table.waits', { names: listed(slow) })
    : t('says.playing', { round: tables.length, rounds, open: waits.length });
}

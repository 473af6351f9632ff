import { listed } from '@tableside/kit';
import { isolated } from '@tableside/kit/shell';
import { creditedOf, isShared, movesOf, sum, type Part } from '@tableside/rules';
import { t } from '../../words/finale.ts';

/** Who else played a seat besides the last to hold it, and how much. Nothing if nobody did. */
export function othersIn(parts: Part[] = []): string | undefined {
  if (!isShared(parts)) return undefined;
  const share = (moves: number): number => moves / Math.max(1, movesOf(parts));
  const covered = sum(parts.map((part) => part.covered));
  return listed([
    ...parts.slice(0, -1).map((part) =>
      t('part.person', {
        name: isolated(part.name),
        share: share(part.moves),
        credited: part === creditedOf(parts),
      }),
    ),
    ...(covered > 0 ? [t('part.bot', { share: share(covered) })] : []),
  ]);
}

import { namesOf, who, whom, type Seat, type Voice } from '@tableside/kit';
import type { Cue, View } from '../rules/index.ts';
import { t } from './text.ts';

/** What one dot says. */
export function meaning({ grid, missing, rules }: View, voice: Voice, row: Seat, column: Seat): string {
  const players = { ...who(voice, row), ...whom(voice, column) };
  const count = missing?.[row]?.[column];
  if (row === column) return t('dot.own', players);
  if (grid[row]?.[column]) return t(rules === 'classic' ? 'dot.green' : 'dot.found', players);
  return count === undefined ? t('dot.red', players) : t('dot.lacking', { ...players, count });
}

export function describe(cue: Cue, voice: Voice): string {
  if (cue.type === 'deal') return t('cue.deal', { ...who(voice, cue.opener), game: cue.game });
  const player = who(voice, cue.seat);
  if (cue.type === 'win') return t('cue.win', { ...player, game: cue.game, added: cue.added });
  if (cue.type === 'green') return t('cue.green', { ...player, names: namesOf(voice, cue.columns) });
  const { number, hits, warm } = cue;
  if (number === undefined) return t('cue.addSecret', player);
  if (warm !== undefined) return t(warm ? 'cue.addWarm' : 'cue.addCold', { ...player, number });
  if (!hits) return t('cue.add', { ...player, number });
  return t(hits.length > 0 ? 'cue.addHit' : 'cue.addMiss', {
    ...player,
    number,
    names: namesOf(voice, hits),
  });
}

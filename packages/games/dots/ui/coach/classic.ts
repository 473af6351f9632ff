// There is nothing to work out in Classic, where the opener wins.
import { at, sum } from '@tableside/kit';
import { legalMoves, PLAYERS } from '../../rules/index.ts';
import type { DotsCoach } from '../table.ts';
import { ask, t } from './shared.ts';

export const classic: DotsCoach = {
  async read({ turn, added }, voice) {
    const seat = ((turn ?? 0) + (PLAYERS - 1) * sum(added)) % PLAYERS;
    const says = t('opened', { name: voice.name(seat) });
    return { title: t('classicTitle'), rows: [{ seat, part: 1, figure: t('opener'), says }] };
  },
  async suggest(view, { seat }) {
    const [move] = legalMoves(view, seat);
    return move && { move, says: t('suggest.any', { number: move.number }) };
  },
  async review(story, { seat }) {
    const { opened } = await ask((thread) => thread.reviewHunt(story, seat));
    const { games } = at(story, 0).view;
    return { choices: t('classic'), luck: [t('openings', { opened, games })], remarks: [] };
  },
};

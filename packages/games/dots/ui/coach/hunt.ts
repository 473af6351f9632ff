import { at, type Judgement, type Remark } from '@tableside/kit';
import type { Option } from '../../bots/hunt/coach.ts';
import type { Move, View } from '../../rules/index.ts';
import type { DotsCoach } from '../table.ts';
import { ask, MOST_LACKING, t, tenths } from './shared.ts';

function remark({ step, made, other, margin }: Judgement<Option>, { game }: View): Remark<Move> {
  const good = margin > 0;
  const guess = [made, other].find(({ kind }) => kind === 'guess');
  const says = t(`made.${made.kind}`, {
    number: made.move.number,
    other: other.kind,
    otherNumber: other.move.number,
    chance: Math.round((guess?.worth ?? 0) * 10),
  });
  return {
    step,
    heading: t('heading', { game, made: made.kind }),
    says,
    good,
    better: (good ? made : other).move,
  };
}

export const hunt: DotsCoach = {
  async read(view, voice) {
    const lacking = await ask((thread) => thread.readHunt(view));
    const rows = lacking.map((count, seat) => {
      const values = { name: voice.name(seat), count, closest: count === Math.min(...lacking) };
      return { seat, part: 1 - count / MOST_LACKING, figure: t('figure', values), says: t('lacks', values) };
    });
    return { title: t('title'), rows };
  },
  async suggest(view, { seat }) {
    const { move, kind, worth } = await ask((thread) => thread.bestAtHunt(view, seat));
    const values = { number: move.number, chance: tenths(worth) };
    return { move, says: t(kind === 'sure' ? 'suggest.sure' : 'suggest.guess', values) };
  },
  async review(story, { seat }) {
    const { decisions, mistakes, opened, guesses, hits, expectedHits } = await ask((thread) =>
      thread.reviewHunt(story, seat),
    );
    const { games } = at(story, 0).view;
    return {
      choices: t('choices', { mistakes }),
      luck: [
        t('guesses', { guesses, hits, expected: Math.round(expectedHits) }),
        t('openings', { opened, games }),
      ],
      remarks: decisions.map((decision) => remark(decision, at(story, decision.step).view)),
    };
  },
};

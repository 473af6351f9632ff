import { at, type Judgement, type Remark } from '@tableside/kit';
import type { Option } from '../../bots/warm/appraise.ts';
import { addedOf, isWarm, type Move, type View } from '../../rules/index.ts';
import type { DotsCoach } from '../table.ts';
import { ask, MOST_LACKING, t, tenths } from './shared.ts';

function remark({ step, made, other, margin }: Judgement<Option>, { game, numbers }: View): Remark<Move> {
  const good = margin > 0;
  const isLeaky = !good && other.chance - made.chance < 0.15;
  const says = t(isLeaky ? 'warm.leaky' : 'warm.likelier', {
    number: made.move.number,
    chance: tenths(made.chance) / 10,
    otherNumber: other.move.number,
    otherChance: tenths(other.chance) / 10,
  });
  const turn = addedOf(numbers ?? []).length + 1;
  const heading = t('warm.heading', { game, turn, kind: good ? 'good' : isLeaky ? 'leaky' : 'unlikely' });
  return { step, heading, says, good, better: (good ? made : other).move };
}

export const warm: DotsCoach = {
  async read(view, voice) {
    const lacking = await ask((thread) => thread.readWarm(view, voice.seat));
    const rows = lacking.map((mean, seat) => {
      const values = { name: voice.name(seat), count: Math.max(1, Math.round(mean)) };
      return {
        seat,
        part: 1 - mean / MOST_LACKING,
        figure: t('warm.figure', values),
        says: t('warm.lacks', values),
      };
    });
    return { title: t('warm.title'), rows };
  },
  async suggest(view, { seat }) {
    const { move, chance } = at(await ask((thread) => thread.optionsAtWarm(view, seat)), 0);
    const values = {
      number: move.number,
      chance: tenths(chance) / 10,
      warm: isWarm(view.numbers ?? [], move.number),
    };
    return { move, says: t(chance === 1 ? 'suggest.sure' : 'suggest.likely', values) };
  },
  async review(story, { seat }) {
    const { decisions, mistakes, guesses, hits, expectedHits } = await ask((thread) =>
      thread.reviewWarm(story, seat),
    );
    return {
      choices: t('choices', { mistakes }),
      luck: [t('guesses', { guesses, hits, expected: Math.round(expectedHits) })],
      remarks: decisions.map((decision) => remark(decision, at(story, decision.step).view)),
    };
  },
};

import type * as sums from '../bots/coach.ts';
import {
  askerOf,
  at,
  sum,
  translator,
  type Coach,
  type Judgement,
  type Reading,
  type Remark,
  type Voice,
} from '@tableside/kit';
import { about, DEALT, dealtOf, PLAYERS, type Cue, type Move, type View } from '../rules/index.ts';
import { coach as words } from '../words/en.json';

const t = translator(about, 'coach', words);
const ask = askerOf<typeof sums>(
  new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
);

const MOST_LACKING = DEALT * (PLAYERS - 1);

/** There is nothing to work out in Classic, where the opener wins. */
function readClassic({ turn, added }: View, voice: Voice): Reading {
  const seat = ((turn ?? 0) + (PLAYERS - 1) * sum(added)) % PLAYERS;
  const says = t('opened', { name: voice.name(seat) });
  return { title: t('classicTitle'), rows: [{ seat, part: 1, figure: t('opener'), says }] };
}

/** Between games the view is of the next one already. */
function readEnd({ results, rules }: View, game: number, voice: Voice): Reading {
  const { winner, sets } = at(results, game - 1);
  const needed = new Set(sets.flatMap((set) => (rules === 'classic' ? set : dealtOf(set))));
  const rows = sets.map((set, seat) => {
    const count = [...needed].filter((number) => !set.includes(number)).length;
    const values = { name: voice.name(seat), count, won: seat === winner };
    return { seat, part: 1 - count / needed.size, figure: t('endFigure', values), says: t('ended', values) };
  });
  return { title: t('endTitle', { game }), rows };
}

function remark({ step, made, other, margin }: Judgement<sums.Option>, { game }: View): Remark<Move> {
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

export const coach: Coach<View, Move, Cue> = {
  async read(view, voice, scene) {
    if (scene?.type === 'win') return readEnd(view, scene.game, voice);
    if (view.rules === 'classic') return readClassic(view, voice);
    const lacking = await ask((thread) => thread.read(view));
    const rows = lacking.map((count, seat) => {
      const values = { name: voice.name(seat), count, closest: count === Math.min(...lacking) };
      return { seat, part: 1 - count / MOST_LACKING, figure: t('figure', values), says: t('lacks', values) };
    });
    return { title: t('title'), rows };
  },
  async review(story, { seat }) {
    const { decisions, mistakes, opened, guesses, hits, expectedHits } = await ask((thread) =>
      thread.review(story, seat),
    );
    const { rules, games } = at(story, 0).view;
    const openings = t('openings', { opened, games });
    if (rules === 'classic') return { choices: t('classic'), luck: [openings], remarks: [] };
    return {
      choices: t('choices', { mistakes }),
      luck: [t('guesses', { guesses, hits, expected: Math.round(expectedHits) }), openings],
      remarks: decisions.map((decision) => remark(decision, at(story, decision.step).view)),
    };
  },
};

import { namesOf, range, type Prompt, type Voice } from '@tableside/kit';
import { BONUS, isAsked, isOver, roomOf } from '../rules/index.ts';
import type { Shown } from './stage.ts';
import { t } from './text.ts';

function hintOf({ turn, turns, hand, balloons }: Shown): Prompt['hint'] {
  if (turn === 0) return { id: 'order', says: t('hint.order') };
  if (turn === turns - 1) return { id: 'last', says: t('hint.last') };
  const canFill = balloons.some((balloon) => hand.includes(roomOf(balloon)));
  return canFill ? { id: 'exact', says: t('hint.exact', { bonus: BONUS }) } : undefined;
}

export function prompt(view: Shown, voice: Voice): Prompt {
  if (isOver(view)) return { says: t('cue.end'), mine: false };
  if (voice.seat !== null && isAsked(view, voice.seat)) {
    const says = view.turn === view.turns - 1 ? t('prompt.last') : t('prompt.animal');
    return { says, mine: true, hint: hintOf(view) };
  }
  const waiting = range(view.chosen.length).filter((seat) => isAsked(view, seat));
  if (waiting.length === 0) return { says: t('prompt.boarding'), mine: false };
  const says =
    waiting.length === 1
      ? t('prompt.one', { name: namesOf(voice, waiting) })
      : t('prompt.many', { count: waiting.length });
  return { says, mine: false };
}

import { listed, who, type Values, type Voice } from '@tableside/kit';
import {
  worthOf,
  type Cue,
  type DiverView,
  type Item,
  type Opener,
  type Roll,
  type RoundSummary,
  type View,
} from '../rules/index.ts';
import { t } from './text.ts';

/** The values for a message about an item, which is one chip or a stack. */
export const about = (item: Item): Values => ({
  chips: item.length,
  level: item[0] ?? 0,
  levels: listed(item),
});

/** The load is more than the dice, so no sum of them comes to the steps, which are 0 (S8). */
const isTooHeavy = ({ dice: [first, second], load }: Roll): boolean => load > first + second;

const aboutRoll = ({ dice: [first, second], load, steps }: Roll): Values => ({
  first,
  second,
  load,
  steps,
});

export const sumOf = (roll: Roll): string => t(isTooHeavy(roll) ? 'sumHeavy' : 'sum', aboutRoll(roll));

export function itemName(item: Item, value?: number): string {
  if (item.length === 0) return t('item.blank');
  const kind = item.length === 1 ? 'chip' : 'stack';
  return value === undefined
    ? t(`item.${kind}`, about(item))
    : t(`item.${kind}Worth`, { ...about(item), value });
}

export function whereIs({ home, depth, heading }: DiverView, step: View['step']): string {
  if (depth === 0) return home ? t('where.home') : t('where.aboard');
  return step === 'over' ? t('lost') : t(`where.${heading}`, { depth });
}

export const whoOpens = ({ seat, reason }: Opener, voice: Voice): string =>
  t(`opens.${reason}`, who(voice, seat));

/** What becomes of the path between rounds (S12, S14). */
export function pathChanges({ home, lost, stacks, opener }: RoundSummary): string[] {
  const leftBlanks =
    home.some(({ chips }) => chips.length > 0) || lost.some(({ levels }) => levels.length > 0);
  return [
    ...(opener && leftBlanks ? [t('shortened')] : []),
    ...(stacks.length > 0 ? [t('sunk', { count: stacks.length })] : []),
  ];
}

function summarise(round: number, summary: RoundSummary, voice: Voice): string {
  const { home, lost, opener } = summary;
  return [
    t('cue.roundOver', { round, stranded: lost.length }),
    ...home.map(({ seat, chips }) => t('cue.banked', { ...who(voice, seat), points: worthOf(chips) })),
    ...lost.map(({ seat, levels }) => t('cue.lost', { ...who(voice, seat), count: levels.length })),
    ...pathChanges(summary),
    ...(opener ? [whoOpens(opener, voice)] : []),
  ].join(' ');
}

export function describe(cue: Cue, voice: Voice): string | undefined {
  if (cue.type === 'round-end') return summarise(cue.round, cue.summary, voice);
  const diver = who(voice, cue.seat);
  switch (cue.type) {
    case 'breathe':
      return t('cue.breathe', { ...diver, used: cue.used, air: cue.air });
    case 'turn-back':
      return t(cue.forced ? 'cue.forcedBack' : 'cue.turnBack', diver);
    case 'roll':
      if (isTooHeavy(cue)) return t('cue.rollHeavy', { ...diver, ...aboutRoll(cue) });
      return t(cue.load > 0 ? 'cue.rollLaden' : 'cue.roll', { ...diver, ...aboutRoll(cue) });
    case 'swim': {
      const depth = cue.route.at(-1);
      if (depth === undefined) return t('cue.stuck', diver);
      return depth === 0 ? undefined : t('cue.swim', { ...diver, depth });
    }
    case 'home':
      return t('cue.home', diver);
    case 'take':
    case 'drop':
      return t(`cue.${cue.type}`, { ...diver, ...about(cue.item) });
    case 'pass':
      return undefined;
  }
}

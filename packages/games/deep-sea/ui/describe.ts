import { listed, who, type Values, type Voice } from '@tableside/kit';
import { worthOf, type Cue, type Item, type Opener, type Roll, type RoundSummary } from '../rules/index.ts';
import { t } from './text.ts';

/** The values for a message about an item, which is one chip or a stack. */
export const about = (item: Item): Values => ({
  chips: item.length,
  level: item[0] ?? 0,
  levels: listed(item),
});

export const aboutRoll = ({ dice: [first, second], load, steps }: Roll): Values => ({
  first,
  second,
  load,
  steps,
});

export function itemName(item: Item, value?: number): string {
  if (item.length === 0) return t('item.blank');
  const kind = item.length === 1 ? 'chip' : 'stack';
  return value === undefined
    ? t(`item.${kind}`, about(item))
    : t(`item.${kind}Worth`, { ...about(item), value });
}

export const whoOpens = ({ seat, reason }: Opener, voice: Voice): string =>
  t(`opens.${reason}`, who(voice, seat));

function summarise(round: number, { home, lost, opener }: RoundSummary, voice: Voice): string {
  return [
    t('cue.roundOver', { round, stranded: lost.length }),
    ...home.map(({ seat, chips }) => t('cue.banked', { ...who(voice, seat), points: worthOf(chips) })),
    ...lost.map(({ seat, levels }) => t('cue.lost', { ...who(voice, seat), count: levels.length })),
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

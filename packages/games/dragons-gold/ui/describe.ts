import { listed, who, whom, type Seat, type Voice } from '@tableside/kit';
import { sizeOf, stonesOf, type CardMove, type Cue } from '../rules/index.ts';
import { letterOf, stonesName } from './names.ts';
import { t } from './text.ts';

type CueOf<Type> = Extract<Cue, { type: Type }>;

const undoing = (sentence: string, withdrew: Seat[]): string =>
  withdrew.length > 0 ? [sentence, t('cue.undone')].join(' ') : sentence;

function shifted({ seat, to, colour, count }: CueOf<'shift'>, voice: Voice): string {
  const values = { ...who(voice, seat), stones: stonesName(stonesOf(colour, count)) };
  if (to === 'pile') return t('cue.return', values);
  return t(to === seat ? 'cue.keep' : 'cue.give', { ...values, ...whom(voice, to) });
}

function played(
  { seat, card, adventurer, dragon, dragons, colour }: CardMove & { seat: Seat },
  voice: Voice,
): string {
  const values = { ...who(voice, seat), card: t(`card.${card}`) };
  if (adventurer) return t('cue.cardOnAdventurer', { ...values, adventurer });
  if (dragons) return t('cue.cardOnDragons', { ...values, lairs: listed(dragons.map(letterOf)) });
  if (dragon === undefined) return t('cue.card', values);
  const lair = letterOf(dragon);
  return colour
    ? t('cue.cardOnStone', { ...values, lair, stones: stonesName(stonesOf(colour)) })
    : t('cue.cardOnDragon', { ...values, lair });
}

export function describe(cue: Cue, voice: Voice): string {
  const player = 'seat' in cue ? who(voice, cue.seat) : {};
  switch (cue.type) {
    case 'wake':
    case 'skip':
    case 'agree':
    case 'spare':
    case 'done':
    case 'market-open':
    case 'market-close':
      return t(`cue.${cue.type}`, player);
    case 'place':
      return t('cue.place', {
        ...player,
        adventurer: cue.adventurer,
        lair: letterOf(cue.dragon),
      });
    case 'slay':
      return t(cue.exhausted ? 'cue.exhausted' : 'cue.slay', {
        lair: letterOf(cue.dragon),
        stones: stonesName(cue.treasure),
      });
    case 'claim':
      return t(`cue.claim.${cue.reason}`, { ...player, stones: stonesName(cue.stones) });
    case 'shift':
      return undoing(shifted(cue, voice), cue.withdrew);
    case 'propose':
      return undoing(t('cue.propose', player), cue.withdrew);
    case 'deal': {
      const shares = [...cue.shares.entries()].filter(([, share]) => sizeOf(share) > 0);
      const sentences = shares.map(([seat, share]) =>
        t('cue.share', { ...who(voice, seat), stones: stonesName(share) }),
      );
      return [t('scene.deal'), ...sentences].join(' ');
    }
    case 'vanish':
      return t('cue.vanish', { stones: stonesName(cue.stones) });
    case 'draw':
      return cue.cards
        ? t('cue.draw', { ...player, cards: listed(cue.cards.map((card) => t(`card.${card}`))) })
        : t('cue.drawSecret', { ...player, count: cue.count });
    case 'peek':
      return t('cue.peek', { ...player, ...whom(voice, cue.victim) });
    case 'steal': {
      const both = { ...player, ...whom(voice, cue.victim) };
      return cue.colour
        ? t('cue.steal', { ...both, stones: stonesName(stonesOf(cue.colour)) })
        : t('cue.stealSecret', both);
    }
    case 'arrive':
      return t('cue.arrive', { lair: letterOf(cue.dragon), strength: cue.strength });
    case 'offer':
    case 'trade':
    case 'withdraw': {
      const { from, to, give, want } = cue.offer;
      return t(`cue.${cue.type === 'withdraw' ? cue.reason : cue.type}`, {
        ...who(voice, from),
        ...whom(voice, to),
        give: stonesName(give),
        want: stonesName(want),
      });
    }
    case 'card':
      return played(cue, voice);
  }
}

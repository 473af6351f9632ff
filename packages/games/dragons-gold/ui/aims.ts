// What the piece in hand would do at each lair.
import { attackOf, STRENGTH, type CardMove, type Move } from '../rules/index.ts';
import { hidesNothing } from './cards.ts';
import type { Holding } from './holding.svelte.ts';
import { letterOf } from './names.ts';
import type { CaveTable } from './table.ts';
import { t } from './text.ts';

export interface Aim {
  label: string;
  sign?: string;
  move?: Move;
  why?: string;
  onchoose?: () => void;
}

function cardAim({ view, seat }: CaveTable, holding: Holding, dragon: number): Aim | undefined {
  const { card, first } = holding.card ?? {};
  const lair = letterOf(dragon);
  const onchoose = (): void => holding.release();
  if (card === 'scrying-glass') {
    const why = hidesNothing(view, seat ?? -1, dragon) ? t('card.nothingHidden') : undefined;
    return {
      label: t('card.scry', { lair }),
      sign: t('sign.look'),
      move: { type: 'card', card, dragon },
      why,
      onchoose,
    };
  }
  if (card !== 'shifting-dust') return undefined;
  const label = t('card.swap', { lair });
  if (first === undefined || first === dragon) {
    const chosen = first === dragon;
    const choose = (): void =>
      void (holding.held = { kind: 'card', card, first: chosen ? undefined : dragon });
    return { label, sign: chosen ? t('sign.swapping') : t('sign.swap'), onchoose: choose };
  }
  const move: CardMove = { type: 'card', card, dragons: [first, dragon] };
  return { label, sign: t('sign.swap'), move, onchoose };
}

export function aimAt(table: CaveTable, holding: Holding, lair: number): Aim | undefined {
  const dragon = table.view.dragons[lair];
  if (!dragon || !table.prompt.mine) return undefined;
  if (holding.card) return cardAim(table, holding, lair);
  const { adventurer } = holding;
  if (!adventurer) return { label: t('sendAnyone', { lair: letterOf(lair) }), why: t('sendFirst') };
  const kills = attackOf(dragon.attackers) + STRENGTH[adventurer] + table.view.bonus >= dragon.strength;
  return {
    label: t('send', { adventurer, lair: letterOf(lair) }),
    sign: kills ? t('sign.slay') : t('sign.send'),
    move: { type: 'place', adventurer, dragon: lair },
    onchoose: () => holding.release(),
  };
}

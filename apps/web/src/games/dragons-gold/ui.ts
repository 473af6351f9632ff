import { sizeOf, type Cue, type Move, type View } from '@tableside/rules/dragons-gold';
import type { Sound } from '../../sound/sounds.ts';
import type { GameUi, Prompt, Voice } from '../contract.ts';
import Board from './Board.svelte';
import { describe } from './describe.ts';
import HowTo from './HowTo.svelte';
import { text } from './text.ts';

function prompt({ negotiation, market, theft, turn }: View, { seat, name }: Voice): Prompt {
  const { prompts, hints } = text;
  const watch = (says: string): Prompt => ({ says, mine: false });
  if (negotiation) {
    const { seats, agreed } = negotiation;
    if (seat === null || !seats.includes(seat)) return watch(prompts.dividing(seats.length));
    if (agreed.includes(seat))
      return watch(prompts.agreed(seats.filter((other) => !agreed.includes(other)).map(name)));
    return {
      says: sizeOf(negotiation.pile) > 0 ? prompts.divide : prompts.consider,
      mine: true,
      hint: hints.divide,
    };
  }
  if (market)
    return seat === null || market.passed.includes(seat)
      ? watch(prompts.trading)
      : { says: prompts.trade, mine: true, hint: hints.trade };
  if (turn !== seat) return watch((theft ? prompts.stealing : prompts.placing)(name(turn ?? 0)));
  if (theft?.seen) return { says: prompts.take, mine: true };
  const kind = theft ? 'rob' : 'place';
  return { says: prompts[kind], mine: true, hint: hints[kind] };
}

const SOUNDS: Partial<Record<Cue['type'], Sound>> = {
  place: 'move',
  skip: 'stuck',
  slay: 'slay',
  claim: 'score',
  shift: 'take',
  propose: 'drop',
  agree: 'agree',
  deal: 'score-run',
  vanish: 'vanish',
  draw: 'card',
  card: 'card',
  steal: 'theft',
  'market-open': 'round-start',
  offer: 'chat',
  trade: 'score',
  withdraw: 'drop',
  'market-close': 'round-end',
};

export const ui: GameUi<View, Move, Cue> = {
  Board,
  HowTo,
  describe,
  prompt,
  sound: (cue) => SOUNDS[cue.type],
  ranking({ scores }) {
    const rows = (scores ?? []).map(({ total, hoard }, seat) => ({
      seat,
      score: total,
      detail: text.stones(sizeOf(hoard)),
    }));
    rows.sort((a, b) => b.score - a.score);
    return { rows, tieBreak: rows[0]?.score === rows[1]?.score ? text.sharedWin : undefined };
  },
};

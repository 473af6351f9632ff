import { namesOf, range, type GameUi, type Prompt, type Sound, type Voice } from '@tableside/kit';
import { refusal, sizeOf, splitAfter, type Cue, type Move, type View } from '../rules/index.ts';
import Board from './Board.svelte';
import { describe } from './describe.ts';
import FinalBoard from './FinalBoard.svelte';
import { perform, sceneRole } from './perform.ts';
import Points from './Points.svelte';
import { sounds } from './sounds.ts';
import { t } from './text.ts';
import World from './World.svelte';

const watch = (says: string): Prompt => ({ says, mine: false });
const ask = (says: string, hint: 'place' | 'divide' | 'rob' | 'trade'): Prompt => ({
  says,
  mine: true,
  hint: { id: `dragons-gold.${hint}`, says: t(`hint.${hint}`) },
});

function marketPrompt({ passed, offers }: NonNullable<View['market']>, seats: number, voice: Voice): Prompt {
  const { seat } = voice;
  if (seat === null) return watch(t('prompt.trading'));
  if (!passed.includes(seat))
    return ask(offers.some(({ to }) => to === seat) ? t('prompt.offered') : t('prompt.trade'), 'trade');
  const awaited = range(seats).filter((other) => !passed.includes(other));
  return watch(t('prompt.done', { count: awaited.length, names: namesOf(voice, awaited) }));
}

function prompt({ negotiation, market, theft, turn, players }: View, voice: Voice): Prompt {
  const { seat } = voice;
  if (negotiation) {
    const { seats, agreed, pile } = negotiation;
    const awaited = seats.filter((other) => !agreed.includes(other));
    if (seat === null || !seats.includes(seat)) return watch(t('prompt.dividing', { count: seats.length }));
    if (agreed.includes(seat))
      return watch(t('prompt.agreed', { count: awaited.length, names: namesOf(voice, awaited) }));
    return ask(sizeOf(pile) > 0 ? t('prompt.divide') : t('prompt.consider'), 'divide');
  }
  if (market) return marketPrompt(market, players.length, voice);
  if (turn !== seat)
    return watch(t(theft ? 'prompt.stealing' : 'prompt.placing', { name: voice.name(turn ?? 0) }));
  if (theft?.seen) return { says: t('prompt.take'), mine: true };
  return theft ? ask(t('prompt.rob'), 'rob') : ask(t('prompt.place'), 'place');
}

/** A negotiator's own changes show at once, ahead of the server's answer. */
function anticipate(view: View, move: Move): View | undefined {
  const { negotiation } = view;
  if (!negotiation || (move.type !== 'shift' && move.type !== 'propose')) return undefined;
  return { ...view, negotiation: { ...negotiation, ...splitAfter(negotiation, move), agreed: [] } };
}

const SOUNDS: Partial<Record<Cue['type'], Sound>> = {
  place: 'move',
  skip: 'stuck',
  slay: sounds.slay,
  claim: 'score',
  shift: 'take',
  propose: 'drop',
  agree: sounds.agree,
  deal: 'score-run',
  vanish: 'vanish',
  draw: sounds.card,
  card: sounds.card,
  steal: sounds.theft,
  'market-open': 'round-start',
  offer: 'chat',
  trade: 'score',
  withdraw: 'drop',
  'market-close': 'round-end',
};

export const ui: GameUi<View, Move, Cue> = {
  World,
  Board,
  Points,
  FinalBoard,
  loadHowTo: () => import('./HowTo.svelte'),
  refusal,
  anticipate,
  sharing: ({ negotiation }) => (negotiation ? 'peek' : 'curtain'),
  stakes: ({ market }) => t(market ? 'stakes.market' : 'stakes.treasure'),
  perform,
  sceneRole,
  describe,
  prompt,
  loadCoach: () => import('./coach.ts'),
  withoutReading: true,
  loadMiniature: () => import('./miniature.ts'),
  sound: (cue) => SOUNDS[cue.type],
  ranking({ scores }) {
    const rows = (scores ?? [])
      .map(({ total }, seat) => ({ seat, score: total }))
      .sort((a, b) => b.score - a.score);
    return {
      rows,
      rule: t('rule'),
      tieBreak: rows[0]?.score === rows[1]?.score ? t('sharedWin') : undefined,
    };
  },
};

import { at, namesOf, type GameUi, type Prompt, type Sound, type Voice } from '@tableside/kit';
import { places, refusal, verdict, type Cue, type Move, type View } from '../rules/index.ts';
import Board from './Board.svelte';
import { about, describe } from './describe.ts';
import FinalBoard from './FinalBoard.svelte';
import { perform } from './perform.ts';
import Points from './Points.svelte';
import { sounds } from './sounds.ts';
import { LOW_AIR, type Picture } from './table.ts';
import { t } from './text.ts';
import World from './World.svelte';

const MEAN_ROLL = 4;

const hint = (kind: 'start' | 'choose' | 'take' | 'drop'): Prompt['hint'] => ({
  id: `deep-sea.${kind}`,
  says: t(`hint.${kind}`),
});

function prompt({ turn, step, divers, path, air }: View, voice: Voice): Prompt {
  if (turn === null || turn !== voice.seat) {
    const key = air === 0 ? 'prompt.theirLast' : step === 'roll' ? 'prompt.rolls' : 'prompt.searches';
    return { says: t(key, { name: voice.name(turn ?? 0) }), mine: false };
  }
  const { depth, heading } = at(divers, turn);
  if (step === 'search') {
    const item = at(path, depth - 1);
    const kind = item.length > 0 ? 'take' : 'drop';
    const question = t(`prompt.${kind}`, about(item));
    if (air === 0) return { says: t('prompt.lastSearch', { question }), mine: true };
    return { says: question, mine: true, hint: hint(kind) };
  }
  if (air === 0) return { says: t('prompt.last'), mine: true };
  if (heading === 'up') return { says: t('prompt.rise'), mine: true };
  const kind = depth === 0 ? 'start' : 'choose';
  return { says: t(`prompt.${kind}`), mine: true, hint: hint(kind) };
}

const SOUNDS: Partial<Record<Cue['type'], Sound>> = {
  roll: sounds.dice,
  'turn-back': 'move',
  home: 'score',
  take: 'take',
  drop: 'drop',
};

function sound(cue: Cue): Sound | undefined {
  if (cue.type === 'breathe') return cue.air <= LOW_AIR ? 'urgent' : undefined;
  if (cue.type === 'swim') return cue.route.length > 0 ? sounds.swim : 'stuck';
  if (cue.type === 'round-end')
    return cue.summary.home.some(({ chips }) => chips.length > 0) ? 'score-run' : 'round-end';
  return SOUNDS[cue.type];
}

function tieBreak({ divers }: View, voice: Voice): string | undefined {
  const { winners, tied, level } = verdict(divers);
  if (tied.length === 1) return undefined;
  if (level === 0) return t('tieEmpty');
  if (winners.length > 1) return t('tieStands', { names: namesOf(voice, winners) });
  return t('tieBroken', { names: namesOf(voice, tied), winner: namesOf(voice, winners), level });
}

export const ui: GameUi<Picture, Move, Cue> = {
  World,
  Board,
  Points,
  FinalBoard,
  loadHowTo: () => import('./HowTo.svelte'),
  refusal,
  perform,
  describe,
  prompt,
  sharing: () => 'open',
  sound,
  loadCoach: () => import('./coach.ts'),
  loadMiniature: () => import('./miniature.ts'),
  sceneRole: ({ type }) => (type === 'round-end' ? 'opens' : undefined),
  ranking: (view, voice) => ({
    rows: view.divers.map(({ score }, seat) => ({ seat, score })).sort((a, b) => b.score - a.score),
    places: places(view.divers),
    rule: t('rule'),
    tieBreak: tieBreak(view, voice),
  }),
  luck: (cue) =>
    cue.type === 'roll' ? { seat: cue.seat, amount: cue.dice[0] + cue.dice[1] - MEAN_ROLL } : undefined,
};

import { at, who, type GameUi } from '@tableside/kit';
import { refusal, type Cue, type Move, type View } from '../rules/index.ts';
import Board from './Board.svelte';
import Points from './Points.svelte';
import { t } from './text.ts';
import World from './World.svelte';

export const ui: GameUi<View, Move, Cue> = {
  World,
  Board,
  Points,
  loadHowTo: () => import('./HowTo.svelte'),
  refusal,
  prompt: ({ turn }, voice) =>
    turn !== null && turn === voice.seat
      ? { says: t('prompt.mine'), mine: true }
      : { says: t('prompt.theirs', { name: voice.name(turn ?? 0) }), mine: false },
  perform(view, cue) {
    const held = cue.type === 'take' ? at(view.taken, cue.seat) + cue.count : 0;
    return [{ view: { ...view, taken: view.taken.with(cue.seat, held) }, ms: 400 }];
  },
  sceneRole: () => undefined,
  describe: (cue, voice) =>
    cue.type === 'take'
      ? t('cue.take', { ...who(voice, cue.seat), count: cue.count })
      : t('cue.bust', who(voice, cue.seat)),
  sound: ({ type }) => (type === 'take' ? 'take' : 'vanish'),
  ranking: ({ taken }) => ({
    rows: taken.map((score, seat) => ({ seat, score })).sort((a, b) => b.score - a.score),
    rule: t('rule'),
  }),
};

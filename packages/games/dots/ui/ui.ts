import { at, namesOf, type GameUi, type Sound, type Voice } from '@tableside/kit';
import { places, refusal, SEATS, verdict, type Cue, type Move, type View } from '../rules/index.ts';
import Board from './Board.svelte';
import { describe } from './describe.ts';
import FinalBoard from './FinalBoard.svelte';
import { perform } from './perform.ts';
import Points from './Points.svelte';
import { sounds } from './sounds.ts';
import type { Picture } from './table.ts';
import { t } from './text.ts';
import World from './World.svelte';

const SOUNDS = { add: 'move', green: sounds.green, win: 'round-end', deal: 'round-start' } as const;
const ROLES = { add: undefined, green: undefined, win: 'opens', deal: 'keeps' } as const;

function tieBreak(view: View, voice: Voice): string | undefined {
  const { tied, winners } = verdict(view, view.rules);
  if (tied.length === 1) return undefined;
  if (winners.length > 1) return t('tieShared', { names: namesOf(voice, winners) });
  return t(winners.length > 0 ? 'tieBroken' : 'tieStands', {
    names: namesOf(voice, tied),
    winner: namesOf(voice, winners),
  });
}

function sound(cue: Cue, { seat }: Voice): Sound {
  if (cue.type === 'add' && cue.warm !== undefined) return cue.warm ? sounds.warm : sounds.cold;
  return cue.type === 'win' && cue.seat === seat ? 'score-run' : SOUNDS[cue.type];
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
  loadCoach: () => import('./coach/coach.ts'),
  loadMiniature: () => import('./miniature.ts'),
  sceneRole: ({ type }) => ROLES[type],
  prompt: ({ turn, rules }, { seat, name }) =>
    turn === seat
      ? { says: t('yourTurn'), mine: true, hint: { id: `dots.${rules}`, says: t(`hint.${rules}`) } }
      : { says: t('theirTurn', { name: name(turn ?? 0) }), mine: false },
  sound,
  ranking: (view, voice) => ({
    rows: SEATS.map((seat) => ({ seat, score: at(view.points, seat) })).sort((a, b) => a.score - b.score),
    places: places(view),
    rule: t('rule'),
    tieBreak: tieBreak(view, voice),
  }),
};

import type { GameUi } from '@tableside/kit';
import { refusal, type Cue, type Move } from '../rules/index.ts';
import Board from './Board.svelte';
import { describe } from './describe.ts';
import FinalBoard from './FinalBoard.svelte';
import { perform } from './perform.ts';
import Points from './Points.svelte';
import { prompt } from './prompt.ts';
import { ranking } from './ranking.ts';
import { sound } from './sounds.ts';
import type { Shown } from './stage.ts';
import World from './World.svelte';

export const ui: GameUi<Shown, Move, Cue> = {
  World,
  Board,
  Points,
  FinalBoard,
  refusal,
  prompt,
  perform,
  sceneRole: () => undefined,
  describe,
  sound,
  ranking,
  withoutReading: true,
  loadHowTo: () => import('./HowTo.svelte'),
  loadCoach: () => import('./coach.ts'),
  loadMiniature: () => import('./miniature.ts'),
};

import { runOf, type Note, type Sound } from '@tableside/kit';
import type { Cue } from '../rules/index.ts';

const BURNER: Note = { hz: 500, to: 1400, seconds: 0.7, wave: 'noise', gain: 0.6 };

export function sound(cue: Cue): Sound {
  switch (cue.type) {
    case 'choose':
      return cue.pick ? 'drop' : 'point';
    case 'reveal':
      return runOf([1800, 2200, 2600], 0.07, { seconds: 0.05, wave: 'noise', gain: 0.5 });
    case 'board': {
      // The heavier the animal, the lower its hop.
      const hz = 760 - 70 * cue.weight;
      return [{ hz, to: hz * 1.5, seconds: 0.13, wave: 'triangle' }];
    }
    case 'leave':
      return 'stuck';
    case 'fly': {
      const pitches = cue.full ? [523, 659, 784, 1047, 1319] : [392, 523, 659];
      return [BURNER, ...runOf(pitches, 0.11, { seconds: 0.22, gain: 0.6 })];
    }
    case 'score':
      return 'score';
    case 'arrive':
      return [{ hz: 300, to: 700, seconds: 0.25, wave: 'noise', gain: 0.35 }];
    case 'draw':
      return 'take';
  }
}

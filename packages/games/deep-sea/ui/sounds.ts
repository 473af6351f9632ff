import { runOf, type Note } from '@tableside/kit';

export const sounds = {
  swim: [{ hz: 380, to: 900, seconds: 0.09, gain: 0.5 }],
  dice: runOf([2400, 1700, 2900, 2000, 1500], 0.065, { seconds: 0.04, wave: 'noise', gain: 2 }),
} satisfies Record<string, Note[]>;

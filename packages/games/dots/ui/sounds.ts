import { runOf, type Note } from '@tableside/kit';

export const sounds = {
  green: runOf([880, 1109, 1319], 0.045, { seconds: 0.2 }),
  warm: runOf([392, 523], 0.07, { seconds: 0.22 }),
  cold: runOf([1568, 1175], 0.05, { seconds: 0.09 }),
} satisfies Record<string, Note[]>;

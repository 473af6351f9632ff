import { runOf, type Note } from '@tableside/kit';

export const sounds = {
  green: runOf([880, 1109, 1319], 0.045, { seconds: 0.2 }),
} satisfies Record<string, Note[]>;

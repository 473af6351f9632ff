import { runOf, type Note } from '@tableside/kit';

export const sounds = {
  slay: [
    { hz: 340, to: 90, seconds: 0.7, wave: 'sawtooth', gain: 0.5 },
    { hz: 900, to: 300, seconds: 0.6, wave: 'noise', gain: 1.5 },
  ],
  theft: [
    { hz: 1200, to: 4200, seconds: 0.22, wave: 'noise', gain: 1.5 },
    { hz: 1760, at: 0.2, seconds: 0.1 },
  ],
  agree: [
    { hz: 500, seconds: 0.05, wave: 'noise', gain: 2 },
    { hz: 659, at: 0.04, seconds: 0.2, wave: 'triangle' },
  ],
  card: runOf([1319, 1760, 2093, 2637], 0.05, { seconds: 0.25, gain: 0.5 }),
} satisfies Record<string, Note[]>;

/** A note from `hz` to `to`, starting `at` seconds in. A `noise` note is a hiss centred on that pitch. */
export interface Note {
  hz: number;
  to?: number;
  at?: number;
  seconds: number;
  wave?: OscillatorType | 'noise';
  gain?: number;
}

const run = (pitches: number[], step: number, rest: Omit<Note, 'hz'>): Note[] =>
  pitches.map((hz, index) => ({ hz, at: index * step, ...rest }));

// Laptop speakers carry little below 200 Hz, so even the low sounds use waves with overtones.
export const SOUNDS = {
  point: [{ hz: 1400, seconds: 0.025, gain: 0.12 }],
  select: [{ hz: 620, to: 880, seconds: 0.06, wave: 'triangle' }],
  refused: run([233, 196], 0.1, { seconds: 0.1, wave: 'square', gain: 0.3 }),
  turn: run([784, 1175], 0.11, { seconds: 0.35 }),
  move: [{ hz: 420, to: 300, seconds: 0.07, wave: 'triangle' }],
  swim: [{ hz: 380, to: 900, seconds: 0.09, gain: 0.5 }],
  dice: run([2400, 1700, 2900, 2000, 1500], 0.065, { seconds: 0.04, wave: 'noise', gain: 2 }),
  take: run([988, 1319], 0.06, { seconds: 0.14, wave: 'triangle' }),
  drop: [{ hz: 660, to: 260, seconds: 0.2, wave: 'triangle' }],
  score: run([1047, 1568], 0.08, { seconds: 0.3, wave: 'triangle' }),
  'score-run': run([784, 880, 988, 1175, 1319, 1568], 0.07, { seconds: 0.16, wave: 'triangle' }),
  green: run([880, 1109, 1319], 0.045, { seconds: 0.2 }),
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
  card: run([1319, 1760, 2093, 2637], 0.05, { seconds: 0.25, gain: 0.5 }),
  urgent: [{ hz: 1000, seconds: 0.07, wave: 'square', gain: 0.3 }],
  stuck: run([311, 311], 0.14, { seconds: 0.09, wave: 'triangle' }),
  vanish: [{ hz: 900, to: 200, seconds: 0.8, wave: 'triangle' }],
  'round-end': run([784, 659, 523], 0.15, { seconds: 0.4, wave: 'triangle' }),
  'round-start': run([523, 659, 784], 0.1, { seconds: 0.25, wave: 'triangle' }),
  pause: run([587, 440], 0.13, { seconds: 0.22 }),
  win: run([523, 659, 784, 1047, 784, 1047, 1319], 0.12, { seconds: 0.4, wave: 'triangle' }),
  loss: run([494, 440, 392, 330], 0.22, { seconds: 0.45, wave: 'triangle' }),
  join: run([587, 740], 0.09, { seconds: 0.2 }),
  chat: [{ hz: 900, to: 1250, seconds: 0.09, gain: 0.6 }],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

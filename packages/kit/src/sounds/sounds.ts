/** A note from `hz` to `to`, starting `at` seconds in. A `noise` note is a hiss centred on that pitch. */
export interface Note {
  hz: number;
  to?: number;
  at?: number;
  seconds: number;
  wave?: OscillatorType | 'noise';
  gain?: number;
}

/** Notes that are alike but for their pitch, `gap` seconds apart. */
export const runOf = (pitches: number[], gap: number, rest: Omit<Note, 'hz'>): Note[] =>
  pitches.map((hz, index) => ({ hz, at: index * gap, ...rest }));

// Laptop speakers carry little below 200 Hz, so even the low sounds use waves with overtones.
export const SOUNDS = {
  point: [{ hz: 1400, seconds: 0.025, gain: 0.12 }],
  select: [{ hz: 620, to: 880, seconds: 0.06, wave: 'triangle' }],
  refused: runOf([233, 196], 0.1, { seconds: 0.1, wave: 'square', gain: 0.3 }),
  turn: runOf([784, 1175], 0.11, { seconds: 0.35 }),
  move: [{ hz: 420, to: 300, seconds: 0.07, wave: 'triangle' }],
  take: runOf([988, 1319], 0.06, { seconds: 0.14, wave: 'triangle' }),
  drop: [{ hz: 660, to: 260, seconds: 0.2, wave: 'triangle' }],
  score: runOf([1047, 1568], 0.08, { seconds: 0.3, wave: 'triangle' }),
  'score-run': runOf([784, 880, 988, 1175, 1319, 1568], 0.07, { seconds: 0.16, wave: 'triangle' }),
  urgent: [{ hz: 1000, seconds: 0.07, wave: 'square', gain: 0.3 }],
  stuck: runOf([311, 311], 0.14, { seconds: 0.09, wave: 'triangle' }),
  vanish: [{ hz: 900, to: 200, seconds: 0.8, wave: 'triangle' }],
  'round-end': runOf([784, 659, 523], 0.15, { seconds: 0.4, wave: 'triangle' }),
  'round-start': runOf([523, 659, 784], 0.1, { seconds: 0.25, wave: 'triangle' }),
  pause: runOf([587, 440], 0.13, { seconds: 0.22 }),
  win: runOf([523, 659, 784, 1047, 784, 1047, 1319], 0.12, { seconds: 0.4, wave: 'triangle' }),
  loss: runOf([494, 440, 392, 330], 0.22, { seconds: 0.45, wave: 'triangle' }),
  join: runOf([587, 740], 0.09, { seconds: 0.2 }),
  chat: [{ hz: 900, to: 1250, seconds: 0.09, gain: 0.6 }],
} satisfies Record<string, Note[]>;

/** One of the kit's by its name, or a game's own notes. */
export type Sound = keyof typeof SOUNDS | Note[];

export const notesOf = (sound: Sound): Note[] => (typeof sound === 'string' ? SOUNDS[sound] : sound);

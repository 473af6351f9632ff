import { playNotes } from '@tableside/kit/shell';

const BAR_SECONDS = 4;
const CHORDS = [
  [262, 330, 392, 494],
  [220, 330, 440, 523],
  [349, 440, 523, 659],
  [294, 392, 494, 587],
];

/** Slow broken chords in an order that never quite repeats, until the returned function is called. */
export function playMusic(): () => void {
  let bar = 0;
  const timer = setInterval(() => {
    const chord = (CHORDS[bar++ % CHORDS.length] ?? []).toSorted(() => Math.random() - 0.5);
    playNotes(
      chord.map((hz, beat) => ({ hz, at: (beat * BAR_SECONDS) / chord.length, seconds: 3, gain: 0.16 })),
    );
  }, BAR_SECONDS * 1000);
  return () => clearInterval(timer);
}

import { notesOf, type Note, type Sound } from './sounds.ts';

let context: AudioContext | undefined;
let volume = (): number => 0;

/** Lets the page make sound, as loud as `volumeNow` says, from 0 to 1. */
export function allowSound(volumeNow: () => number): void {
  volume = volumeNow;
  // A browser allows sound only after a gesture. Until then there is no context, so nothing can queue up in one.
  for (const gesture of ['pointerup', 'keydown'])
    addEventListener(gesture, () => void (context ??= new AudioContext()).resume(), { capture: true });
}

/** The node that sounds, the node to hear it through, and its pitch. */
function voice(
  audio: AudioContext,
  { wave = 'sine', seconds }: Note,
): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  const buffer = new AudioBuffer({
    length: Math.ceil(audio.sampleRate * seconds),
    sampleRate: audio.sampleRate,
  });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', Q: 2 });
  return [source, source.connect(filter), filter.frequency];
}

export function playNotes(notes: Note[], delay = 0): void {
  if (context?.state !== 'running' || volume() === 0) return;
  for (const note of notes) {
    const start = context.currentTime + delay + (note.at ?? 0);
    const end = start + note.seconds;
    const [source, output, pitch] = voice(context, note);
    const envelope = new GainNode(context, { gain: 0 });
    pitch.setValueAtTime(note.hz, start).exponentialRampToValueAtTime(note.to ?? note.hz, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.35 * volume() * (note.gain ?? 1), start + Math.min(0.01, note.seconds / 4))
      .exponentialRampToValueAtTime(0.001, end);
    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}

/** Plays the sounds one after another. */
export function sound(...sounds: Sound[]): void {
  sounds.forEach((each, index) => playNotes(notesOf(each), index * 0.25));
}

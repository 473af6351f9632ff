// What every game's screens must do with its cues, as far as that can be seen without a browser.
import { notesOf } from '@tableside/kit/shell';
import { cuesFor, usualSeats } from '@tableside/rules';
import { randomMatch } from '@tableside/rules/testing';
import { describe, expect, test } from 'vitest';
import { isExample } from './all.ts';
import { listings } from './listings.ts';
import { allSpecimens } from './specimens.ts';

const OWN_SOUNDS = import.meta.glob(['../*/ui/sounds.ts', '../examples/*/ui/sounds.ts'], {
  eager: true,
  import: 'sounds',
});

const voiceOf = (viewer) => ({ seat: viewer === 0 ? 0 : null, name: (seat) => `Player${seat}` });

describe.each(listings)('$name', async ({ id, load }) => {
  const { ui } = await load();
  const { game, options, isUnsaid = () => false } = allSpecimens.find((specimen) => specimen.game.id === id);
  const heard = options
    .flatMap((chosen, number) => randomMatch(game, usualSeats(game), chosen, number).steps)
    .flatMap(({ cues }) =>
      [0, 'spectator'].flatMap((viewer) =>
        cuesFor(cues, viewer).map((cue) => ({ cue, voice: voiceOf(viewer) })),
      ),
    );
  const told = heard.map(({ cue, voice }) => ({ cue, voice, sentence: ui.describe(cue, voice) }));

  test('has a sentence for every cue, but for those that its specimen says are unsaid', () => {
    const wrong = told.filter(({ cue, sentence }) => !sentence !== isUnsaid(cue));
    expect([...new Set(wrong.map(({ cue }) => cue.type))]).toEqual([]);
  });

  test('says whole sentences, from a capital to a full stop or an exclamation mark, and never tells a player of their own move by name', () => {
    for (const { cue, voice, sentence } of told.filter((each) => each.sentence)) {
      expect(sentence).toMatch(/^[A-Z][^{}]*[.!]$/);
      expect(sentence).not.toMatch(/undefined|NaN/);
      if (cue.seat === voice.seat) expect(sentence).not.toContain('Player0');
    }
  });

  test('has sounds, and each is short', () => {
    const notes = heard.flatMap(({ cue, voice }) => notesOf(ui.sound(cue, voice) ?? []));
    const ends = new Set(notes.map(({ at = 0, seconds }) => at + seconds));
    expect(Math.max(...ends)).toSatisfy((end) => end > 0 && end < 1.5);
  });

  test('gives no two names to the same sound', () => {
    const named = Object.values(
      OWN_SOUNDS[`../${isExample(id) ? 'examples/' : ''}${id}/ui/sounds.ts`] ?? {},
    ).map((notes) => JSON.stringify(notes));
    expect(named).toEqual([...new Set(named)]);
  });
});

import { cuesFor, findGame, games, playOut, quickRandom, startMatch } from '@tableside/rules';
import { expect, test } from 'vitest';
import { describe as deepSea } from './deep-sea/describe.ts';
import { describe as dots } from './dots/describe.ts';
import { describe as dragonsGold } from './dragons-gold/describe.ts';

test.each([
  ['dots', { games: 1 }, dots],
  ['dots', { rules: 'hunt', games: 2 }, dots],
  ['deep-sea', {}, deepSea],
  ['dragons-gold', {}, dragonsGold],
])(
  'every cue of %s with %j is a whole sentence, which never tells a player of their own move by name',
  (id, options, describe) => {
    const game = findGame(games, id);
    const start = startMatch(game, 4, game.options.parse(options), 'seed');
    for (const { cues } of playOut(start, Array(4).fill(game.randomMove), quickRandom(1))) {
      for (const viewer of [0, 'spectator']) {
        const voice = { seat: viewer === 0 ? 0 : null, name: (seat) => `Player${seat}` };
        for (const cue of cuesFor(cues, viewer)) {
          const sentence = describe(cue, voice);
          if (sentence === undefined) continue;
          expect(sentence).toMatch(/^[A-Z][^{}]*[.!]$/);
          expect(sentence).not.toMatch(/undefined|NaN/);
          if (cue.seat === voice.seat) expect(sentence).not.toContain('Player0');
        }
      }
    }
  },
);

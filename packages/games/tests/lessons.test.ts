import { cuesFor, quickRandom, usualSeats } from '@tableside/rules';
import { playLesson, randomMatch } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import { folders } from './all.ts';
import { listings } from './listings.ts';
import { allSpecimens } from './specimens.ts';

test.each(listings.filter(({ loadLesson }) => loadLesson))(
  'the lesson of $name is legal under the real rules, short, and never asks while another player is awaited',
  async ({ id, loadLesson }) => {
    const { lesson } = await loadLesson();
    const [game] = folders[id].versions;
    const pages = playLesson(game, lesson);
    for (const { step, match } of pages.filter(({ step }) => step.move))
      expect(match.status.waitingOn, step.says()).toContain(0);
    expect(lesson.steps.at(-1)).not.toHaveProperty('move');
    expect(lesson.steps.filter((step) => step.says().length > 150)).toEqual([]);
    expect(pages.flatMap(({ cues }) => cuesFor(cues, 0)).length).toBeGreaterThan(10);
  },
);

test.each(allSpecimens)(
  'a position of $game.name that is dealt afresh looks the same to its player',
  ({ game, options }) => {
    const { redeal } = folders[game.id];
    for (const chosen of redeal ? options : []) {
      const states = randomMatch(game, usualSeats(game), chosen, 1)
        .steps.map(({ before }) => before.state)
        .slice(0, 30);
      const twins = states.map((state, seed) => redeal(state, 0, quickRandom(seed)));
      expect(twins.map((twin) => game.view(twin, 0))).toEqual(states.map((state) => game.view(state, 0)));
      expect(twins[0]).not.toEqual(states[0]);
    }
  },
);

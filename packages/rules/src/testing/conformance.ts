import { describe, expect, test } from 'vitest';
import { cuesFor, type Viewer } from '../game.ts';
import { range } from '../lists.ts';
import { advance } from '../match.ts';
import { quickRandom } from '../random.ts';
import { replay } from '../replay.ts';
import { deepFreeze, randomMatch } from './matches.ts';
import type { Specimen } from './specimen.ts';

const MATCHES = 3;

/** The tests that every game passes, at each player count and with each set of options. */
export function conformance(specimen: Specimen): void {
  const { game } = specimen;
  const counts = range(game.seats.max + 1).slice(game.seats.min);
  const tables = counts.flatMap((seats) => specimen.options.map((options) => [seats, options] as const));

  describe.each(tables)(`${game.name} for %i with %j`, (seats, options) => {
    const matches = range(MATCHES).map((number) => randomMatch(game, seats, options, seats * 100 + number));
    const steps = matches.flatMap((match) => match.steps);
    const viewers: Viewer[] = [...range(seats), 'spectator'];

    test('ends, and replays from its record to the same state', () => {
      for (const { record, steps: played } of matches) {
        const replayed = replay(JSON.parse(JSON.stringify(record)), { catalogue: [game] });
        expect(replayed.ok && replayed.frames.at(-1)?.match.state).toEqual(played.at(-1)?.match.state);
      }
    });

    test('keeps its pieces after every move', () => {
      for (const { match } of steps) specimen.audit(match.state);
    });

    test('changes nothing that it is given', () => {
      for (const { before, input, match } of steps) {
        const again = advance({ ...before, state: deepFreeze(before.state) }, deepFreeze(input));
        expect(JSON.stringify(again.match.state)).toBe(JSON.stringify(match.state));
      }
    });

    test('always waits on someone who can move, and never repeats a question', () => {
      for (const { before, match } of steps) {
        if (before.status.over || match.status.over) continue;
        expect(match.status.question).toBeGreaterThanOrEqual(before.status.question);
        const [seat = -1] = match.status.waitingOn;
        expect(game.randomMove(game.view(match.state, seat), seat, quickRandom(1))).toBeDefined();
      }
    });

    test('sends views and cues that survive JSON', () => {
      for (const { match, cues } of steps.filter((_, index) => index % 7 === 0)) {
        const sent = [game.view(match.state, 0), game.reveal(match.state), cues];
        expect(JSON.parse(JSON.stringify(sent))).toStrictEqual(sent);
      }
    });

    test('shows no viewer a difference in what they must not know', () => {
      const random = quickRandom(seats);
      let differed = 0;
      for (const { match } of steps) {
        const viewer = random.pick(viewers);
        const twin = specimen.disguise(match.state, viewer, random);
        if (JSON.stringify(twin) !== JSON.stringify(match.state)) differed += 1;
        expect(JSON.stringify(game.view(twin, viewer))).toBe(JSON.stringify(game.view(match.state, viewer)));
      }
      expect(differed).toBeGreaterThan(steps.length / 4);
    });

    test('tells the spectator nothing that a player is not told', () => {
      for (const { cues } of steps) {
        const heard = cuesFor(cues, 'spectator').map(({ type }) => type);
        for (const viewer of viewers) {
          expect(cuesFor(cues, viewer).map(({ type }) => type)).toEqual(expect.arrayContaining(heard));
        }
      }
    });
  });
}

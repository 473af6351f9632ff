// What every game must do, as checks on seeded matches. Each throws if the game fails it.
import { expect } from 'vitest';
import type { Step } from '../bots/play-out.ts';
import { cuesFor, type Viewer } from '../game.ts';
import { range } from '../lists.ts';
import { advance } from '../match.ts';
import { quickRandom } from '../random.ts';
import type { MatchRecord } from '../records/record.ts';
import { replay } from '../records/replay.ts';
import { deepFreeze, randomMatch } from './matches.ts';
import type { Specimen } from './specimen.ts';

const MATCHES = 3;
const MOST_SEATS = 6;

export interface Trial extends Specimen {
  matches: { steps: Step[]; record: MatchRecord }[];
  steps: Step[];
  viewers: Viewer[];
}

export type Checks = Record<string, (trial: Trial) => void>;

export function trialOf(specimen: Specimen, seats: number, options: object): Trial {
  const matches = range(MATCHES).map((number) =>
    randomMatch(specimen.game, seats, options, seats * 100 + number),
  );
  const steps = matches.flatMap((match) => match.steps);
  return { ...specimen, matches, steps, viewers: [...range(seats), 'spectator'] };
}

/** Whether time ran out, or the one player who was awaited has handed over to someone else. */
function mustAskAnew({ before, input, match }: Step): boolean {
  if (before.status.over || match.status.over) return false;
  const { waitingOn, timer } = before.status;
  const handedOver = !timer && waitingOn.length === 1 && match.status.waitingOn.join() !== waitingOn.join();
  return input === 'timeout' || handedOver;
}

export const CHECKS = {
  'seats at most six': ({ game }) => expect(game.seats.max).toBeLessThanOrEqual(MOST_SEATS),

  'ends, and replays from its record to the same state'({ game, matches }) {
    for (const { record, steps } of matches) {
      const replayed = replay(JSON.parse(JSON.stringify(record)), [game]);
      expect(replayed.ok && replayed.value.frames.at(-1)?.match.state).toEqual(steps.at(-1)?.match.state);
    }
  },

  'keeps its pieces after every move'({ steps, audit }) {
    for (const { match } of steps) audit(match.state);
  },

  'changes nothing that it is given'({ steps }) {
    for (const { before, input, match } of steps) {
      const again = advance({ ...before, state: deepFreeze(before.state) }, deepFreeze(input));
      expect(JSON.stringify(again.match.state)).toBe(JSON.stringify(match.state));
    }
  },

  'always waits on someone who can move'({ game, steps }) {
    for (const { match } of steps) {
      if (match.status.over) continue;
      const [seat = -1] = match.status.waitingOn;
      expect(game.randomMove(game.view(match.state, seat), seat, quickRandom(1))).toBeDefined();
    }
  },

  'raises its question whenever it asks something new, and never lowers it'({ steps }) {
    for (const step of steps) {
      const [before, after] = [step.before.status, step.match.status];
      if (before.over || after.over) continue;
      expect(after.question).toBeGreaterThanOrEqual(before.question + Number(mustAskAnew(step)));
    }
  },

  'sends views and cues that survive JSON'({ game, steps }) {
    for (const { match, cues } of steps.filter((_, index) => index % 7 === 0)) {
      const sent = [game.view(match.state, 0), game.reveal(match.state), cues];
      expect(JSON.parse(JSON.stringify(sent))).toStrictEqual(sent);
    }
  },

  'tells the spectator nothing that a player is not told'({ steps, viewers }) {
    for (const { cues } of steps) {
      const heard = cuesFor(cues, 'spectator').map(({ type }) => type);
      for (const viewer of viewers)
        expect(cuesFor(cues, viewer).map(({ type }) => type)).toEqual(expect.arrayContaining(heard));
    }
  },
} satisfies Checks;

// What every game must do, as checks on seeded matches. Each throws if the game fails it.
import { expect } from 'vitest';
import { cuesFor, type Game, type Input, type Status, type Viewer } from '../game.ts';
import { range } from '../lists.ts';
import { advance, type Match } from '../match.ts';
import type { Step } from '../play-out.ts';
import { quickRandom } from '../random.ts';
import type { MatchRecord } from '../record.ts';
import { replay } from '../replay.ts';
import { deepFreeze, randomMatch } from './matches.ts';
import type { Specimen } from './specimen.ts';

const MATCHES = 3;
const MOST_SEATS = 6;

export interface Trial extends Specimen {
  matches: { steps: Step[]; record: MatchRecord }[];
  steps: Step[];
  viewers: Viewer[];
}

export function trialOf(specimen: Specimen, seats: number, options: object): Trial {
  const matches = range(MATCHES).map((number) =>
    randomMatch(specimen.game, seats, options, seats * 100 + number),
  );
  const steps = matches.flatMap((match) => match.steps);
  return { ...specimen, matches, steps, viewers: [...range(seats), 'spectator'] };
}

const allows = (game: Game, state: unknown, input: Input): boolean =>
  input === 'timeout' || !game.refusal(game.view(state, input.seat), input.seat, input.move);

/** Whether time ran out, or the one player who was awaited has handed over to someone else. */
function mustAskAnew({ before, input, match }: Step): boolean {
  if (before.status.over || match.status.over) return false;
  const { waitingOn, timer } = before.status;
  const handedOver = !timer && waitingOn.length === 1 && match.status.waitingOn.join() !== waitingOn.join();
  return input === 'timeout' || handedOver;
}

/** What the server lets everyone infer of a status, by the phase and the clock. */
const publicPart = (status: Status): unknown => (status.over ? status : [status.question, status.timer]);

/** Each step with a viewer, and with the match before it as it might equally be for all that viewer knows. */
function twinsOf({ steps, viewers, game, disguise }: Trial): { step: Step; viewer: Viewer; twin: Match }[] {
  const random = quickRandom(viewers.length);
  return steps.map((step) => {
    const viewer = random.pick(viewers);
    const state = disguise ? disguise(step.before.state, viewer, random) : step.before.state;
    return { step, viewer, twin: { ...step.before, state, status: game.status(state) } };
  });
}

const seenBy = ({ game, state }: Match, viewer: Viewer): string => JSON.stringify(game.view(state, viewer));

export const CHECKS = {
  'seats at most six': ({ game }) => expect(game.seats.max).toBeLessThanOrEqual(MOST_SEATS),

  'ends, and replays from its record to the same state'({ game, matches }) {
    for (const { record, steps } of matches) {
      const replayed = replay(JSON.parse(JSON.stringify(record)), { catalogue: [game] });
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

  'has a disguise that changes its secrets, if it has any'(trial) {
    const { game, steps, disguise } = trial;
    if (!disguise) {
      for (const { match } of steps)
        expect(JSON.stringify(game.reveal(match.state))).toBe(seenBy(match, 'spectator'));
      return;
    }
    const differs = twinsOf(trial).filter(
      ({ step, twin }) => JSON.stringify(twin.state) !== JSON.stringify(step.before.state),
    );
    expect(differs.length).toBeGreaterThan(steps.length / 4);
  },

  'keeps secrets out of its views and its status'(trial) {
    for (const { step, viewer, twin } of twinsOf(trial)) {
      expect(seenBy(twin, viewer)).toBe(seenBy(step.before, viewer));
      expect(publicPart(twin.status)).toEqual(publicPart(step.before.status));
    }
  },

  // A move may bring a secret to light, and then the view shows it too. So only moves that leave equal views count.
  'keeps secrets out of its cues'(trial) {
    let compared = 0;
    for (const { step, viewer, twin } of twinsOf(trial)) {
      if (!allows(trial.game, twin.state, step.input)) continue;
      const other = advance(twin, step.input);
      if (seenBy(other.match, viewer) !== seenBy(step.match, viewer)) continue;
      compared += 1;
      expect(JSON.stringify(cuesFor(other.cues, viewer))).toBe(JSON.stringify(cuesFor(step.cues, viewer)));
    }
    expect(compared).toBeGreaterThan(trial.steps.length / 10);
  },

  'tells the spectator nothing that a player is not told'({ steps, viewers }) {
    for (const { cues } of steps) {
      const heard = cuesFor(cues, 'spectator').map(({ type }) => type);
      for (const viewer of viewers)
        expect(cuesFor(cues, viewer).map(({ type }) => type)).toEqual(expect.arrayContaining(heard));
    }
  },
} satisfies Record<string, (trial: Trial) => void>;

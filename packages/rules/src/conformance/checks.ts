// What every game must do, as checks on seeded matches. Each throws a `Flaw` if the game fails it.
import type { Step } from '../bots/play-out.ts';
import { cuesFor, type Viewer } from '../game.ts';
import { range } from '../lists.ts';
import { advance, type Match } from '../match.ts';
import { quickRandom } from '../random.ts';
import type { MatchRecord } from '../records/record.ts';
import { replay } from '../records/replay.ts';
import { differenceOf, inWords, sentDifference } from './difference.ts';
import { attempt, Flaw } from './flaw.ts';
import { randomMatch, type PlacedStep, type SeededMatch } from './matches.ts';
import { deepFreeze, probe } from './probe.ts';
import type { Specimen } from './specimen.ts';

export const MOST_SEATS = 6;
/** So many random moves stand for all that a seat could do. */
const SAMPLES = 5;

export interface Trial extends Specimen {
  seats: number;
  matches: SeededMatch[];
  steps: PlacedStep[];
  viewers: Viewer[];
}

export type Checks = Record<string, (trial: Trial) => unknown>;

export function trialOf(specimen: Specimen, seats: number, options: object, seeds: number[]): Trial {
  const matches = seeds.map((seed) => randomMatch(specimen.game, seats, options, seed));
  const steps = matches.flatMap((match) => match.steps);
  return { ...specimen, seats, matches, steps, viewers: [...range(seats), 'spectator'] };
}

export const nameOf = (viewer: Viewer): string => (viewer === 'spectator' ? 'a spectator' : `seat ${viewer}`);

/** Asks what is wrong with each step, and throws the first answer. */
export function inspect(steps: PlacedStep[], flawIn: (step: PlacedStep) => string | undefined | false): void {
  for (const step of steps) {
    const flaw = attempt('The rules threw an error', step.place, () => flawIn(step));
    if (flaw) throw new Flaw(flaw, step.place);
  }
}

/** Whether time ran out, or the one player who was awaited has handed over to someone else. */
function mustAskAnew({ before, input, match }: Step): boolean {
  if (before.status.over || match.status.over) return false;
  const { waitingOn, timer } = before.status;
  const handedOver = !timer && waitingOn.length === 1 && match.status.waitingOn.join() !== waitingOn.join();
  return input === 'timeout' || handedOver;
}

/** Whether several were asked at once, one of them has answered, and the rest still have the same to choose from. */
function isPartAnswer({ before, input, match }: Step): boolean {
  if (before.status.over || match.status.over || input === 'timeout') return false;
  const others = before.status.waitingOn.filter((seat) => seat !== input.seat);
  const choicesIn = ({ game, state }: Match): unknown[] =>
    others.flatMap((seat) =>
      range(SAMPLES).map((seed) => game.randomMove(game.view(state, seat), seat, quickRandom(seed))),
    );
  const areSame = others.length > 0 && others.join() === match.status.waitingOn.join();
  return areSame && !sentDifference(choicesIn(before), choicesIn(match));
}

const viaJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

const PURE = 'The rules may depend only on what they are given, and take all their luck from `random`.';

export const CHECKS = {
  'seats at most six'({ game }) {
    if (game.seats.max > MOST_SEATS)
      throw new Flaw(`It seats ${game.seats.max}, and there are colours and marks for only ${MOST_SEATS}.`);
  },

  'ends, and replays from its record to the same state'({ game, matches }) {
    for (const { record, steps, seed } of matches) {
      const replayed = attempt('A replay threw an error', { seed }, () =>
        replay(viaJson<MatchRecord>(record), [game]),
      );
      if (!replayed.ok)
        throw new Flaw(`The match does not replay. ${replayed.error.message} ${PURE}`, { seed });
      inspect(steps, ({ match, place }) => {
        const change = differenceOf(match.state, replayed.value.frames[place.move]?.match.state);
        return change && `The match and its replay differ: ${inWords(change, 'state')}. ${PURE}`;
      });
    }
  },

  'gives a status, scores and cues that a room can use'({ game, steps, seats }) {
    for (const { match, cues, place } of steps)
      attempt('A room could not use what the rules gave', place, () => probe(game, seats, match.state, cues));
  },

  'keeps its pieces after every move'({ steps, audit }) {
    for (const { match, place } of steps)
      attempt("The specimen's audit failed", place, () => audit(match.state));
  },

  'changes nothing that it is given'({ game, steps }) {
    inspect(steps, ({ before, input, match, place }) => {
      const again = attempt(
        'The rules change what they are given, where they must make a copy',
        place,
        () => {
          const state = deepFreeze(before.state);
          if (input !== 'timeout') {
            const view = deepFreeze(game.view(state, input.seat));
            game.refusal(view, input.seat, input.move);
            game.randomMove(view, input.seat, quickRandom(1));
          }
          return advance({ ...before, state }, deepFreeze(input));
        },
      );
      const change = sentDifference(again.match.state, match.state);
      return change && `One move, made twice, gave two results: ${inWords(change, 'state')}. ${PURE}`;
    });
  },

  'always waits on someone who can move'({ game, steps }) {
    inspect(steps, ({ match: { state, status } }) => {
      if (status.over) return undefined;
      const [seat] = status.waitingOn;
      if (seat === undefined)
        return !status.timer && 'The match is not over, and its status is waiting on nobody.';
      const move = game.randomMove(game.view(state, seat), seat, quickRandom(1));
      return (
        move === undefined && `The status is waiting on seat ${seat}, for which \`randomMove\` has no move.`
      );
    });
  },

  'raises its question whenever it asks something new, and never lowers it'({ steps }) {
    inspect(steps, (step) => {
      const [before, after] = [step.before.status, step.match.status];
      if (before.over || after.over) return undefined;
      return (
        !(after.question >= before.question + Number(mustAskAnew(step))) &&
        `The status's \`question\` went from ${before.question} to ${after.question}. It must rise when the players are asked something new, and never fall.`
      );
    });
  },

  'keeps its question while several are answering it'({ steps }) {
    inspect(steps, (step) => {
      const { before, match } = step;
      const isRaised =
        !before.status.over && !match.status.over && match.status.question > before.status.question;
      return (
        isRaised &&
        isPartAnswer(step) &&
        "The status's `question` rose while others had yet to answer it. Their moves would be refused as too late."
      );
    });
  },

  'sends views and cues that survive JSON'({ game, steps }) {
    inspect(
      steps.filter(({ place }) => place.move % 7 === 1),
      ({ match, cues }) => {
        const sent = { view: game.view(match.state, 0), reveal: game.reveal(match.state), cues };
        const change = differenceOf(sent, viaJson(sent));
        return (
          change &&
          `\`${change.path.slice(1)}\` would change on its way to the page. Use only plain objects, lists, strings, numbers, booleans and null, and leave out a field that is undefined.`
        );
      },
    );
  },

  'tells the spectator nothing that a player is not told'({ steps, viewers }) {
    inspect(steps, ({ cues }) => {
      const typesFor = (viewer: Viewer): string[] => cuesFor(cues, viewer).map(({ type }) => type);
      for (const viewer of viewers) {
        const missed = typesFor('spectator').find((type) => !typesFor(viewer).includes(type));
        if (missed)
          return `Spectators get the cue "${missed}" and ${nameOf(viewer)} does not, though a player can watch too.`;
      }
      return undefined;
    });
  },
} satisfies Checks;

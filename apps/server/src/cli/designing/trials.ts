// The conformance suite, run over a game from outside.
import { at, range, strategiesOf, type GameFolder } from '@tableside/rules';
import {
  checksFor,
  Flaw,
  randomMatch,
  sentDifference,
  tablesOf,
  trialOf,
  twinsOf,
} from '@tableside/rules/conformance';
import type { Specimen } from '@tableside/rules/specimen';
import { OVERRAN, withinTime } from '../time-limit.ts';

const PATIENCE_MS = 10_000;
/** A table is played until it has had this many matches, or this many moves. */
const ENOUGH = { matches: 20, moves: 1500 };

export interface Finding {
  flaw: Flaw;
  seats: number;
  options: object;
}

export interface Trials {
  matches: number;
  moves: number;
  /** The first failure of each check. */
  findings: Finding[];
  /** The fields of the state that the disguise was seen to change. */
  secrets: Set<string>;
}

function patiently<Value>(seed: number, run: () => Value): Value {
  const outcome = withinTime(PATIENCE_MS, run);
  if (outcome !== OVERRAN) return outcome;
  throw new Flaw(
    `The match never ends: it was still being played after ${PATIENCE_MS / 1000} seconds. Look for a loop that cannot finish.`,
    { seed },
  );
}

const fieldOf = (state: unknown, field: string): unknown => (Object(state) as Record<string, unknown>)[field];

/** With a `seed`, it plays only that match at each table. */
export function runTrials(specimen: Specimen, { bots }: GameFolder, seed: number | undefined): Trials {
  const { game } = specimen;
  const { checks } = checksFor(specimen);
  const found = new Map<string, Finding>();
  const trials: Omit<Trials, 'findings'> = { matches: 0, moves: 0, secrets: new Set() };

  for (const [seats, options] of tablesOf(specimen)) {
    /** Answers with nothing if it fails, or has failed at an earlier table. */
    const attempt = <Value>(title: string, number: number, run: () => Value): Value | undefined => {
      try {
        return found.has(title) ? undefined : patiently(number, run);
      } catch (flaw) {
        if (!(flaw instanceof Flaw)) throw flaw;
        return void found.set(title, { flaw, seats, options });
      }
    };
    let moves = 0;
    for (const number of seed === undefined ? range(ENOUGH.matches).map((each) => each + 1) : [seed]) {
      const trial =
        moves < ENOUGH.moves && attempt('plays', number, () => trialOf(specimen, seats, options, [number]));
      if (!trial) break;
      for (const [title, check] of Object.entries(checks)) attempt(title, number, () => check(trial));
      for (const { step, twin } of (specimen.disguise && attempt('twins', number, () => twinsOf(trial))) ??
        [])
        for (const field of Object.keys(Object(step.before.state) as object))
          if (sentDifference(fieldOf(step.before.state, field), fieldOf(twin.state, field)))
            trials.secrets.add(field);
      moves += trial.steps.length;
      trials.matches += 1;
    }
    trials.moves += moves;
    if (!bots || found.has('plays')) continue;
    const strategies = strategiesOf(game, bots);
    const players = range(seats).flatMap((seat) => strategies.get(at(['strong', 'easy'], seat % 2)) ?? []);
    attempt('bots', seed ?? 1, () => {
      try {
        randomMatch(game, seats, options, seed ?? 1, players);
      } catch (error) {
        throw error instanceof Flaw
          ? new Flaw(`With the game's own bots: ${error.message}`, error.place, error)
          : error;
      }
    });
  }
  return { ...trials, findings: [...found.values()] };
}

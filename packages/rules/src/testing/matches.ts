import type { Game, Input } from '../game.ts';
import { range } from '../lists.ts';
import { hashOf, seedOf } from '../luck.ts';
import { startMatch } from '../match.ts';
import { playOut, type Step } from '../bots/play-out.ts';
import { quickRandom, Random } from '../random.ts';
import { writeRecord, type MatchRecord } from '../records/record.ts';

/** A whole seeded match of random moves, and its record. */
export function randomMatch(
  game: Game,
  seats: number,
  chosen: object,
  number: number,
): { steps: Step[]; record: MatchRecord } {
  const secret = hashOf(`secret ${number}`);
  const luck = { commitment: hashOf(secret), secret, entropy: ['00ff'], seed: seedOf(secret, ['00ff']) };
  const options = game.options.parse(chosen);
  const random = quickRandom(number);
  // Falling silent now and then lets timers run out.
  let silent = false;
  const players = range(seats).map(
    () => (view: unknown, seat: number) => (silent ? undefined : game.randomMove(view, seat, random)),
  );
  const steps: Step[] = [];
  for (const step of playOut(startMatch(game, seats, options, luck.seed), players, random)) {
    silent = !step.match.status.over && step.match.status.timer !== undefined && random.chance(0.04);
    if (steps.push(step) > 20_000) throw new Error('The match does not end');
  }
  const { state, status } = steps.at(-1)!.match;
  const header = {
    game: game.id,
    rulesVersion: game.version,
    options,
    players: range(seats).map((seat) => ({ name: `Zoë ${seat + 1}`, bot: false })),
    startedAt: '2026-01-01T00:00:00.000Z',
    luck,
  };
  const inputs = steps.map((step): Input => step.input);
  const result = { winners: status.over ? status.winners : [], scores: game.scores(state) };
  return { steps, record: writeRecord(header, inputs, result) };
}

/** Luck that makes `below` return these numbers, then zeros. */
export const rigged = (...words: number[]): Random => new Random(() => words.shift() ?? 0);

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

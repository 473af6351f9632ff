import { at, toAll, type Addressed, type Random, type Seat } from '@tableside/rules';
import type { Cue, State, Activity } from './model.ts';
import { draw, minus, plus, type Stones } from './stones.ts';

/** A state being changed by one input, and the cues so far. */
export interface Draft {
  state: State;
  cues: Addressed<Cue>[];
  random: Random;
}

/** A part of the state that the current step guarantees. */
export function present<T>(part: T | null | undefined): T {
  if (part === null || part === undefined) throw new Error('The move does not fit this step of the game');
  return part;
}

export function announce({ cues }: Draft, cue: Cue): void {
  cues.push(toAll(cue));
}

/** Puts a new question to the table. */
export function ask({ state }: Draft, step: Activity): void {
  state.step = step;
  state.question += 1;
  state.timer += 1;
}

export function drawFromBag({ state, random }: Draft, count: number): Stones {
  const drawn = draw(state.bag, count, random);
  state.bag = minus(state.bag, drawn);
  return drawn;
}

export function give({ state }: Draft, seat: Seat, stones: Stones): void {
  const player = at(state.players, seat);
  player.hoard = plus(player.hoard, stones);
}

export function transfer(draft: Draft, from: Seat, to: Seat, stones: Stones): void {
  const giver = at(draft.state.players, from);
  giver.hoard = minus(giver.hoard, stones);
  give(draft, to, stones);
}

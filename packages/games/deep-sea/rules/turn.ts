import { at, draftOf, toAll, type Outcome, type Random } from '@tableside/rules';
import { levelsOf, type Cue, type Diver, type Draft, type Move, type State } from './model.ts';
import { endRound, roundIsOver } from './round.ts';
import { hasRoomBelow, routeOf } from './route.ts';

const diverOf = (state: State): Diver => at(state.divers, state.turn);

/** Each item that the diver carries uses one air (S6). */
function breathe({ state, cues }: Draft): void {
  const used = Math.min(state.air, diverOf(state).carried.length);
  state.air -= used;
  if (used > 0) cues.push(toAll({ type: 'breathe', seat: state.turn, used, air: state.air }));
}

/** A diver turns back once, for the rest of the round (S7). */
function turnBack({ state, cues }: Draft, why: 'chosen' | 'forced'): void {
  diverOf(state).heading = 'up';
  cues.push(toAll({ type: 'turn-back', seat: state.turn, forced: why === 'forced' }));
}

function comeHome(draft: Draft): void {
  const { state, cues } = draft;
  diverOf(state).home = true;
  state.arrivals.push(state.turn);
  cues.push(toAll({ type: 'home', seat: state.turn }));
  endTurn(draft);
}

function beginTurn(draft: Draft): void {
  const { state } = draft;
  const diver = diverOf(state);
  state.step = 'roll';
  breathe(draft);
  if (diver.heading === 'up' || hasRoomBelow(state, state.turn)) return;
  // With no free place below, a diver must head up, and one still aboard counts as home (S9).
  if (diver.depth === 0) comeHome(draft);
  else turnBack(draft, 'forced');
}

function endTurn(draft: Draft): void {
  const { state } = draft;
  if (roundIsOver(state)) endRound(draft);
  else {
    do state.turn = (state.turn + 1) % state.divers.length;
    while (diverOf(state).home);
  }
  if (state.step !== 'over') beginTurn(draft);
}

/** Rolls two dice, takes off one for each item carried, and moves that far (S8, S9). */
function swim(draft: Draft, random: Random): void {
  const { state, cues } = draft;
  const seat = state.turn;
  const diver = diverOf(state);
  const dice: [number, number] = [random.below(3) + 1, random.below(3) + 1];
  const load = diver.carried.length;
  state.lastRoll = { seat, dice, load, steps: Math.max(0, dice[0] + dice[1] - load) };
  const route = routeOf(state, seat, state.lastRoll.steps, diver.heading);
  diver.depth = route.at(-1) ?? diver.depth;
  cues.push(toAll({ type: 'roll', ...state.lastRoll }), toAll({ type: 'swim', seat, route }));

  if (diver.depth === 0) comeHome(draft);
  else if (load > 0 || at(state.path, diver.depth - 1).length > 0) state.step = 'search';
  else endTurn(draft); // On a blank with empty hands there is nothing to choose (S10).
}

/** Takes the chip here, puts one down on a blank, or does neither (S10). */
function search({ state, cues }: Draft, move: Exclude<Move, { type: 'roll' }>): void {
  const seat = state.turn;
  const { depth, carried } = diverOf(state);
  if (move.type === 'take') {
    const chips = at(state.path.splice(depth - 1, 1, []), 0);
    carried.push(chips);
    cues.push(toAll({ type: 'take', seat, depth, item: levelsOf(chips) }));
  } else if (move.type === 'drop') {
    const chips = at(carried.splice(move.item, 1), 0);
    state.path[depth - 1] = chips;
    cues.push(toAll({ type: 'drop', seat, depth, index: move.item, item: levelsOf(chips) }));
  } else {
    cues.push(toAll({ type: 'pass', seat }));
  }
}

export function play(state: State, move: Move, random: Random): Outcome<State, Cue> {
  const draft: Draft = { state: draftOf(state), cues: [] };
  draft.state.question += 1;
  if (move.type === 'roll') {
    if (move.turnBack && diverOf(state).heading === 'down') turnBack(draft, 'chosen');
    swim(draft, random);
  } else {
    search(draft, move);
    endTurn(draft);
  }
  return draft;
}

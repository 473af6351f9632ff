import { levelsOf, worthOf, type State, type View } from './model.ts';

/** A chip's value is hidden from everyone until it is banked, so all viewers see the same (S3). */
export function view(state: State): View {
  return {
    round: state.round,
    air: state.air,
    turn: state.step === 'over' ? null : state.turn,
    step: state.step,
    lastRoll: state.lastRoll,
    path: state.path.map(levelsOf),
    divers: state.divers.map((diver) => ({
      depth: diver.depth,
      heading: diver.heading,
      home: diver.home,
      carried: diver.carried.map(levelsOf),
      banked: diver.banked,
      score: worthOf(diver.banked),
    })),
    rounds: state.rounds,
  };
}

export function reveal(state: State): View {
  const carried = state.divers.map((diver) => diver.carried.map(worthOf));
  return { ...view(state), secrets: { path: state.path.map(worthOf), carried } };
}

import { draftOf, type Random, type Seat } from '@tableside/rules';
import { LEVELS, type Chip, type State } from './model.ts';

export const faceDown = (state: State): Chip[] =>
  [...state.path, ...state.divers.flatMap(({ carried }) => carried)].flat();

/** Shuffles the values of the chips that nobody has seen, within each level (S3). */
export function redeal(state: State, _: Seat | 'spectator', random: Random): State {
  const twin = draftOf(state);
  for (const level of LEVELS) {
    const chips = faceDown(twin).filter((chip) => chip.level === level);
    const values = random.shuffle(chips.map(({ value }) => value));
    for (const chip of chips) chip.value = values.pop() ?? chip.value;
  }
  return twin;
}

import { at, sum, type Random, type Viewer } from '@tableside/rules';
import { addedOf, gridOf, NUMBERS, type NumberSet, type State } from '../rules/index.ts';
import { view } from '../rules/view.ts';
import { drawDeals, numbersOf } from './warm/deals.ts';

const DRAWS = 100;

/** Renaming numbers keeps every dot as it is. Only those that the viewer can place must keep their names. */
function renamed({ sets, options }: State, viewer: Viewer, random: Random): NumberSet[] {
  const own = viewer === 'spectator' ? [] : at(sets, viewer);
  const guessed = options.rules === 'hunt' ? sets.flatMap(addedOf) : [];
  const unknown = NUMBERS.filter((number) => !own.includes(number) && !guessed.includes(number));
  const names = new Map(random.shuffle(unknown).map((to, index) => [unknown[index], to]));
  return sets.map((set) => set.map((number) => names.get(number) ?? number));
}

/** At Warm a number's neighbours matter, so the hands are drawn from those that fit the clues. */
function redrawn(state: State, viewer: Viewer, random: Random): NumberSet[] {
  const deals = drawDeals(view(state, viewer), viewer === 'spectator' ? null : viewer, DRAWS, random);
  let left = (sum(deals.map(({ weight }) => weight)) * random.below(1000)) / 1000;
  const deal = deals.find(({ weight }) => (left -= weight) < 0);
  return state.sets.map((set, seat) => (deal ? [...numbersOf(at(deal.hands, seat)), ...addedOf(set)] : set));
}

/** A state that looks the same to this viewer, with the other players' secrets dealt afresh. */
export function redeal(state: State, viewer: Viewer, random: Random): State {
  if (state.turn === null) return state;
  const { rules } = state.options;
  const sets = (rules === 'warm' ? redrawn : renamed)(state, viewer, random);
  return { ...state, sets, grid: gridOf(sets, rules) };
}

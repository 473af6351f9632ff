// What the coach learns of the divers at a table, from the choices that it has seen them make.
import { at, quickRandom, range, sum, type Random, type Seat } from '@tableside/rules';
import { FULL_AIR, type Cue, type View } from '../../rules/index.ts';
import { sheds, takes, turnsBack, type Spot, type Style } from '../style.ts';

/** A diver plays a round as they played an earlier one, as another diver has, or in a new way. These are the odds. */
const ODDS = { own: 2, other: 1, new: 0.5 };
/** How often each outing is read again in the light of the others. */
const REREADINGS = 3;

/** One way that a person might play. Its greed leans the load and the air the same way. */
function anyStyle(random: Random): Style {
  const greed = random.below(100);
  const leaning = (choices: number[]): number =>
    at(choices, Math.floor(((greed + random.below(100)) / 200) * choices.length));
  const load = leaning([1, 1, 1, 1, 2, 2, 3, 3, 4]);
  const depth = 1 + random.below(17);
  const gathersGoingUp = random.chance(0.2);
  return {
    depth: gathersGoingUp ? Infinity : depth,
    deepest: gathersGoingUp ? depth + 3 : Infinity,
    follows: random.chance(0.15),
    load,
    air: random.chance(0.7) ? leaning([23, 21, 20, 18, 17, 15, 13, 11, 8]) : 0,
    margin: random.chance(0.2) ? random.below(12) : -Infinity,
    most: gathersGoingUp ? load + random.below(2) : random.pick([1, 2, 3, load, load + 1]),
    spare: random.pick([-Infinity, -Infinity, 0, 5]),
    sheds: random.chance(0.15),
    whim: random.pick([0.01, 0.01, 0.02, 0.02, 0.05, 0.1, 0.3, 0.9]),
  };
}

const STYLES = ((random) => range(1000).map(() => anyStyle(random)))(quickRandom(1));

/** By style: its chance in a diver of whom nothing is known yet. The game's bots turn with one item, and mind the air. */
const PRIORS = {
  person: chancesOf(STYLES.map(() => 1)),
  bot: chancesOf(
    STYLES.map(({ load, spare, whim }) => (load === 1 && spare >= 0 && whim <= 0.05 ? 1 : 0.005)),
  ),
};

function chancesOf(weights: number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** What the coach knows of a table besides the view. */
export interface Watched {
  cues: Cue[];
  bots: Seat[];
}

interface Choice {
  rule: typeof takes;
  spot: Spot;
  did: boolean;
}

/** One diver's choices in one round. */
interface Outing {
  seat: Seat;
  choices: Choice[];
}

/** Follows the cues, which may begin in the middle of a round, and notes each choice. This round's outings come last. */
function outingsIn(cues: Cue[], seats: number): Outing[] {
  const aboard = (): (Outing & Pick<Spot, 'depth' | 'up' | 'load'>)[] =>
    range(seats).map((seat) => ({ seat, choices: [], depth: 0, up: false, load: 0 }));
  const past: Outing[] = [];
  let [divers, air, blanks] = [aboard(), FULL_AIR, new Set<number>()];
  for (const cue of cues) {
    if (cue.type === 'round-end') {
      past.push(...divers);
      [divers, air, blanks] = [aboard(), FULL_AIR, new Set()];
      continue;
    }
    const diver = at(divers, cue.seat);
    const { depth, up, load } = diver;
    const note = (rule: Choice['rule'], did: boolean): void => {
      const drain = sum(divers.map((each) => each.load)) - load;
      const othersUp = divers.some((each) => each !== diver && each.up);
      if (depth > 0) diver.choices.push({ rule, spot: { depth, up, load, air, drain, othersUp }, did });
    };
    switch (cue.type) {
      case 'breathe':
        air = cue.air;
        break;
      case 'turn-back':
        if (!cue.forced) note(turnsBack, true);
        diver.up = true;
        break;
      case 'roll':
        if (!up) note(turnsBack, false);
        diver.load = cue.load;
        break;
      case 'swim':
        diver.depth = cue.route.at(-1) ?? depth;
        diver.up ||= diver.depth < depth;
        break;
      case 'home':
        diver.load = 0;
        break;
      case 'take':
        note(takes, true);
        blanks.add(depth);
        diver.load += 1;
        break;
      case 'drop':
        note(sheds, true);
        blanks.delete(depth);
        diver.load -= 1;
        break;
      case 'pass':
        note(blanks.has(depth) ? sheds : takes, false);
    }
  }
  return [...past, ...divers];
}

/** By style: its chance of making these choices. */
const fitsOf = ({ choices }: Outing): number[] =>
  STYLES.map((style) =>
    choices.reduce(
      (chance, { rule, spot, did }) =>
        chance * (rule(style, spot) === did ? 1 - style.whim / 2 : style.whim / 2),
      1,
    ),
  );

/** An outing, with the chance of each style that it was played in that one. */
interface Belief {
  seat: Seat;
  kind: keyof typeof PRIORS;
  fits: number[];
  chances: number[];
}

/** Bayes' rule, with what is believed of the other outings as the prior. Bots say nothing of people, nor people of bots. */
function revised(belief: Belief, all: Belief[]): Belief {
  const weights = PRIORS[belief.kind].map((chance) => ODDS.new * chance);
  for (const { seat, chances } of all.filter((other) => other !== belief && other.kind === belief.kind)) {
    const odds = seat === belief.seat ? ODDS.own : ODDS.other;
    for (const [index, chance] of chances.entries()) weights[index] = at(weights, index) + odds * chance;
  }
  return { ...belief, chances: chancesOf(weights.map((weight, index) => weight * at(belief.fits, index))) };
}

/** So many styles, each as often as its weight says. */
function spread(weights: number[], count: number): Style[] {
  const each = sum(weights) / count;
  const styles: Style[] = [];
  let reached = each / 2;
  for (const [index, weight] of weights.entries())
    for (reached += weight; reached >= each; reached -= each) styles.push(at(STYLES, index));
  return styles;
}

/** Draws a style for each seat. */
export type Habits = (random: Random) => Style[];

export function habitsOf({ divers }: View, { cues, bots }: Watched): Habits {
  let beliefs = outingsIn(cues, divers.length).map((outing) =>
    revised(
      {
        seat: outing.seat,
        kind: bots.includes(outing.seat) ? 'bot' : 'person',
        fits: fitsOf(outing),
        chances: [],
      },
      [],
    ),
  );
  for (let reading = 0; reading < REREADINGS; reading++)
    beliefs = beliefs.map((belief, _, all) => revised(belief, all));
  const likely = beliefs.slice(-divers.length).map(({ chances }) => spread(chances, 200));
  return (random) => likely.map((styles) => random.pick(styles));
}

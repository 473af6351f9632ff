// Every screen that a table can show. The contact sheets and the layout tests both read this list.
import { cuesFor, findGame, games, hashOf, playOut, quickRandom, seedOf, startMatch } from '@tableside/rules';
import { sizeOf } from '@tableside/rules/dragons-gold';
import { NAMES, type StoredRoom } from '@tableside/server/testing';
import { crowding, greedily, hoarding, offering, sensibly, silently } from './plays.ts';

export const LONG_NAMES = [
  'Maximiliana Wolkenstein',
  'W'.repeat(24),
  'مريم عبد الله الطويلة',
  'Oluwafemi Adébáyọ̀',
  'Jo',
  'Bartholomew Fairweather',
];
export const CHAT: StoredRoom['chat'] = [
  [1, 'Good luck, everyone'],
  [0, 'You will need it!'],
];
const MAX_SEEDS = 400;

export interface Position {
  game: string;
  rulesVersion?: number;
  options?: object;
  seats: number;
  names?: string[];
  play?: (view, seat, random) => unknown;
  /** Given the first seat's view and the cues of the last move. Without it, the position is the lobby. */
  until?: (view, cues) => unknown;
  /** Whose page it is, if not the first seat's. */
  page?: 'spectator' | 'tv' | 'replay';
  /** The buttons to press once it is open, each by its message as `file:key`. */
  press?: string[];
  /** A button that comes last. */
  awaits?: string;
  /** Whether the player is new, and so is shown a hint. */
  hints?: boolean;
}

const told = (type) => (_, cues) => cues.some((cue) => cue.type === type);
const over = ({ step, turn }) => step === 'over' || (step === undefined && turn === null);

/** The screens that every game has. */
function shell(usual: Position, largest: Position, midGame: Position['until']): Record<string, Position> {
  return {
    lobby: largest,
    spectator: { ...largest, play: undefined, until: midGame, page: 'spectator' },
    rules: { ...usual, until: midGame, press: ['room:rules'] },
    finale: { ...usual, until: over },
    'finale-largest': { ...largest, until: over },
    'final-board': { ...largest, until: over, press: ['table:finalBoard'] },
    replay: { ...largest, until: over, page: 'replay' },
    review: { ...largest, until: over, page: 'replay', press: ['replay:review'], awaits: 'coach:show' },
    decision: { ...largest, until: over, page: 'replay', press: ['replay:review', 'coach:show'] },
    'tv-lobby': { ...largest, page: 'tv' },
    tv: { ...largest, play: undefined, until: midGame, page: 'tv' },
    'tv-finale': { ...largest, until: over, page: 'tv' },
  };
}

function dots(): Record<string, Position> {
  const usual = { game: 'dots', seats: 4, options: { rules: 'hunt', games: 3 } };
  const largest = { ...usual, names: LONG_NAMES, options: { rules: 'hunt', games: 10 } };
  const midGame = ({ game, turn, added }) => game === 2 && turn === 0 && added[0] === 5;
  return {
    first: { ...usual, until: ({ turn }) => turn === 0, hints: true },
    turn: { ...usual, until: midGame },
    waiting: { ...largest, until: ({ game, turn, added }) => game === 9 && turn === 1 && added[0] === 6 },
    scorecard: {
      ...largest,
      until: ({ game, added }) => game === 10 && added[0] === 2,
      press: ['dots:openScorecard'],
    },
    people: { ...largest, until: midGame, press: ['room:peopleOf'], awaits: 'people:pause' },
    history: { ...largest, until: over, press: ['room:peopleOf', 'history:history'] },
    folded: { ...usual, until: midGame, press: ['table:talk'] },
    classic: { ...usual, options: {}, until: ({ turn, added }) => turn === 0 && added[0] === 14 },
    'game-end': { ...largest, until: (view, cues) => view.game === 4 && told('win')(view, cues) },
    ...shell(usual, largest, midGame),
  };
}

function deepSea(): Record<string, Position> {
  const usual = { game: 'deep-sea', seats: 4 };
  const largest = { game: 'deep-sea', seats: 6, names: LONG_NAMES, play: greedily };
  const mine = (step, test) => (view) => view.turn === 0 && view.step === step && test(view.divers[0], view);
  const midGame = mine(
    'roll',
    ({ depth, heading }, { round, air }) => round === 2 && depth > 4 && heading === 'down' && air < 23,
  );
  return {
    first: { ...largest, until: mine('roll', () => true), hints: true },
    roll: { ...usual, until: midGame },
    take: {
      ...usual,
      seats: 2,
      until: mine('search', ({ depth }, { path }) => depth > 5 && path[depth - 1].length > 0),
    },
    'put-down': {
      ...largest,
      until: mine(
        'search',
        ({ depth, carried }, { path }) =>
          path[depth - 1].length === 0 && new Set(carried.map(String)).size > 2,
      ),
    },
    'last-breath': {
      ...largest,
      until: ({ air, round, step }) => air === 0 && round === 3 && step === 'roll',
    },
    'round-end': {
      ...largest,
      until: (view, cues) => view.round === 3 && !over(view) && told('round-end')(view, cues),
    },
    ...shell(usual, largest, midGame),
  };
}

function dragonsGold(): Record<string, Position> {
  const usual = { game: 'dragons-gold', seats: 4, options: { negotiationSeconds: 300 } };
  const largest = { ...usual, seats: 6, names: LONG_NAMES, play: crowding };
  const placing = (test) => (view, cues) =>
    view.step === 'place' && view.turn === 0 && cues.at(-1)?.type === 'place' && test(view);
  const dividing = (test) => (view) => view.negotiation?.seats.includes(0) && test(view.negotiation, view);
  const attackers = ({ dragons }) => dragons.map((dragon) => dragon?.attackers.length ?? 0);
  const midGame = placing((view) => view.deck.dragons < 11 && attackers(view).filter(Boolean).length > 1);
  const stealing =
    (test) =>
    ({ turn, theft }) =>
      turn === 0 && theft && test(theft);
  const holding = (card) => placing((view) => view.hand.includes(card) && !view.dragons.includes(null));
  return {
    first: { ...usual, seats: 3, until: placing(() => true), hints: true },
    place: { ...usual, until: midGame },
    'place-largest': {
      ...largest,
      play: hoarding,
      until: placing((view) => new Set(view.hand).size > 5 && Math.max(...attackers(view)) > 3),
    },
    'light-fingers': {
      ...largest,
      until: holding('light-fingers'),
      press: ['dragons-gold:card.light-fingers'],
    },
    recall: {
      ...largest,
      until: placing(
        (view) =>
          view.hand.includes('recall') &&
          view.dragons.some((dragon) => dragon?.attackers.filter(({ seat }) => seat === 0).length > 1),
      ),
      play: undefined,
      press: ['dragons-gold:card.recall'],
    },
    drawn: {
      ...usual,
      until: (view, cues) => view.step === 'place' && cues.some(({ cards }) => cards?.length === 3),
    },
    'shifting-dust': {
      ...largest,
      until: holding('shifting-dust'),
      press: ['dragons-gold:card.shifting-dust'],
    },
    negotiation: {
      ...usual,
      until: dividing(
        ({ seats, agreed }, { hand }) =>
          seats.length === 3 && agreed.length === 1 && !agreed.includes(0) && hand.length > 1,
      ),
    },
    'negotiation-pair': {
      ...largest,
      play: undefined,
      until: dividing(({ seats, pile }) => seats.length === 2 && sizeOf(pile) === 10),
    },
    'negotiation-largest': {
      ...largest,
      until: dividing(({ seats, pile }) => seats.length === 6 && sizeOf(pile) === 10),
      hints: true,
    },
    'negotiation-one-tray': {
      ...largest,
      play: hoarding,
      until: dividing(
        ({ seats, shares, agreed }, { hand }) =>
          seats.length > 4 && sizeOf(shares[0]) > 8 && agreed.length > 1 && hand.length > 3,
      ),
    },
    deal: {
      ...largest,
      until: (view, cues) =>
        cues.some(({ type, shares }) => type === 'deal' && shares.filter(sizeOf).length > 4),
    },
    loss: { ...usual, play: silently, until: told('vanish') },
    theft: {
      ...largest,
      until: stealing(({ victims, open }) => victims.length === 5 && !open),
      press: ['table:carryOn'],
    },
    'open-theft': {
      ...largest,
      until: stealing(({ seen }) => seen && Object.keys(seen).length > 5),
      press: ['table:carryOn'],
    },
    market: { ...largest, play: offering, until: ({ market }) => market?.offers.length === 3 },
    ...shell(usual, largest, midGame),
  };
}

export const POSITIONS: Record<string, Position> = Object.fromEntries(
  [dots(), deepSea(), dragonsGold()].flatMap((positions) =>
    Object.entries(positions).map(([name, position]) => [`${position.game}-${name}`, position]),
  ),
);

/** The room that holds a position: the first seeded match that passes through it, cut off there. */
export function roomOf({
  game: id,
  seats,
  names = NAMES,
  play = sensibly(id),
  until,
  ...rest
}: Position): StoredRoom {
  const game = findGame(games, id, rest.rulesVersion);
  const options = game.options.parse(rest.options ?? {});
  const room = { game: id, rulesVersion: game.version, options, names: names.slice(0, seats), chat: CHAT };
  if (!until) return { ...room, secret: hashOf('lobby'), inputs: null };
  for (let seed = 1; seed <= MAX_SEEDS; seed++) {
    const secret = hashOf(String(seed));
    const start = startMatch(game, seats, options, seedOf(secret, []));
    const inputs = [];
    for (const { input, match, cues } of playOut(start, Array(seats).fill(play), quickRandom(seed))) {
      inputs.push(input);
      if (until(game.view(match.state, 0), cuesFor(cues, 0))) return { ...room, secret, inputs };
    }
  }
  throw new Error(`None of ${MAX_SEEDS} matches of ${id} reaches that position`);
}

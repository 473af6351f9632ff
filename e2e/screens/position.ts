// A position is a moment of a match, found by playing seeded matches until one passes a test.
import { allGames, folders } from '@tableside/games/all';
import {
  cuesFor,
  findGame,
  hashOf,
  playOut,
  quickRandom,
  seedOf,
  startMatch,
  strategiesOf,
} from '@tableside/rules';
import { NAMES, type StoredRoom } from '@tableside/server/testing';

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
  /** How every seat plays: a function, or the name of a bot. It is the strong bot unless this says otherwise. */
  play?: string | ((view, seat, random) => unknown);
  /** Given the first seat's view, the cues of the last move and the status. Without it, the position is the lobby. */
  until?: (view, cues, status) => unknown;
  /** Whose page it is, if not the first seat's. */
  page?: 'spectator' | 'tv' | 'replay';
  /** How many seats, from the first, are played on this one device. */
  sharers?: number;
  /** The buttons to press once it is open, each by its message as `part:key`. */
  press?: string[];
  /** A button that comes last. */
  awaits?: string;
  /** Whether the coach's reading is to be waited for. */
  coached?: boolean;
  /** Whether the player is new, and so is shown a hint. */
  hints?: boolean;
}

export const told = (type) => (_, cues) => cues.some((cue) => cue.type === type);
export const over = (_view, _cues, status) => status.over;

/** The screens that every game has, and those of a game with a coach. */
export function commonPositions(
  usual: Position,
  largest: Position,
  midGame: Position['until'],
  { coached = false, reads = coached } = {},
): Record<string, Position> {
  return {
    lobby: largest,
    spectator: { ...largest, play: usual.play, until: midGame, page: 'spectator', coached: reads },
    shared: { ...largest, play: usual.play, until: midGame, sharers: largest.seats },
    rules: { ...usual, until: midGame, press: ['room:rules'] },
    finale: { ...usual, until: over },
    'finale-largest': { ...largest, until: over },
    'final-board': { ...largest, until: over, press: ['finale:finalBoard'] },
    replay: { ...largest, until: over, page: 'replay' },
    ...(coached && {
      review: { ...largest, until: over, page: 'replay', press: ['replay:review'], awaits: 'coach:show' },
      decision: { ...largest, until: over, page: 'replay', press: ['replay:review', 'coach:show'] },
    }),
    'tv-lobby': { ...largest, page: 'tv' },
    tv: { ...largest, play: usual.play, until: midGame, page: 'tv', coached: reads },
    'tv-finale': { ...largest, until: over, page: 'tv' },
  };
}

/** The room that holds a position: the first seeded match that passes through it, cut off there. */
export function roomOf({
  game: id,
  seats,
  names = NAMES,
  play = 'strong',
  until,
  ...rest
}: Position): StoredRoom {
  const game = findGame(allGames, id, rest.rulesVersion);
  const options = game.options.parse(rest.options ?? {});
  const room = { game: id, rulesVersion: game.version, options, names: names.slice(0, seats), chat: CHAT };
  if (!until) return { ...room, secret: hashOf('lobby'), inputs: null };
  const player = typeof play === 'string' ? strategiesOf(game, folders[id].bots).get(play) : play;
  for (let seed = 1; seed <= MAX_SEEDS; seed++) {
    const secret = hashOf(String(seed));
    const start = startMatch(game, seats, options, seedOf(secret, []));
    const inputs = [];
    for (const { input, match, cues } of playOut(start, Array(seats).fill(player), quickRandom(seed))) {
      inputs.push(input);
      if (until(game.view(match.state, 0), cuesFor(cues, 0), match.status))
        return { ...room, secret, inputs };
    }
  }
  throw new Error(`None of ${MAX_SEEDS} matches of ${id} reaches that position`);
}

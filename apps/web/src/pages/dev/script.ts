// A designer's match is only its seed and its moves, so it can be played again under rules that have just been edited.
import {
  advance,
  parse,
  startMatch,
  type Addressed,
  type Game,
  type Input,
  type Match,
} from '@tableside/rules';

export interface Script {
  seats: number;
  options: object;
  seed: number;
  inputs: Input[];
}

/** How the frames show the match. */
export interface Look {
  longNames: boolean;
  dark: boolean;
  /** The spectator is shown every secret, as in a replay. */
  revealed: boolean;
}

/** What a seat's frame and the page around it say to each other. */
export type Post = { script: Script; look: Look } | { ready: true } | { input: Input } | { error: string };

export interface Played {
  match: Match;
  cues: Addressed[];
}

export function allows({ game, state, status }: Match, input: Input): boolean {
  if (status.over) return false;
  if (input === 'timeout') return status.timer !== undefined;
  const move = parse(game.move, input.move);
  return move.ok && !game.refusal(game.view(state, input.seat), input.seat, move.value);
}

/** As far as the rules allow its moves. If one throws, the match is as it stood before that, and `onerror` is told. */
export function playScript(
  game: Game,
  { seats, options, seed, inputs }: Script,
  onerror: (error: unknown) => void,
): Played {
  let match = startMatch(game, seats, game.options.parse(options), String(seed));
  const cues: Addressed[] = [];
  try {
    for (const input of inputs) {
      if (!allows(match, input)) break;
      const next = advance(match, input);
      match = next.match;
      cues.push(...next.cues);
    }
  } catch (error) {
    onerror(error);
  }
  return { match, cues };
}

/** What was saved before an edit, or a new match if the game no longer has those seats or options. */
export function fittedScript(game: Game, saved: Script | undefined): Script {
  const { min, max } = game.seats;
  const fits = saved && saved.seats >= min && saved.seats <= max && parse(game.options, saved.options).ok;
  return fits ? saved : { seats: Math.min(max, Math.max(min, 2)), options: {}, seed: 1, inputs: [] };
}

import type { ZodType } from 'zod';
import type { Random } from './random.ts';
import { problemsOf, type Problem } from './result.ts';

/** A place at the table, counted from 0. */
export type Seat = number;
export type Viewer = Seat | 'spectator';

export type Input<Move = unknown> = { seat: Seat; move: Move } | 'timeout';

/** Something that just happened. Cues drive motion, sound, the log and the screen reader. */
export interface BaseCue {
  type: string;
}

type Audience = 'all' | { only: Seat[] } | { except: Seat[] };

export interface Addressed<Cue = BaseCue> {
  to: Audience;
  cue: Cue;
}

export interface Outcome<State, Cue> {
  state: State;
  cues: Addressed<Cue>[];
}

export type Status =
  | {
      over: false;
      /** Changes whenever the players are asked something new, and only then. */
      question: number;
      waitingOn: Seat[];
      /** A new id restarts the countdown. When it runs out the game is given a `timeout` input. */
      timer?: { id: number; seconds: number };
    }
  | { over: true; winners: Seat[] };

/** What a page knows of a game before it has loaded the rules. */
export interface About<Options = object> {
  id: string;
  name: string;
  /** At most six, which is how many colours and marks there are for players. */
  seats: { min: number; max: number };
  defaults: Options;
  /** What players and bots can say with one tap: the English, by a key that means something in this game alone. */
  phrases?: Record<string, string>;
}

/** Everything the server, the bots and the replays know about a game. Every method is pure. */
export interface Game<
  Options = unknown,
  State = unknown,
  Move = unknown,
  View = unknown,
  Cue extends BaseCue = BaseCue,
> extends Omit<About, 'defaults'> {
  /** Of the rules: a stored match replays under the version that it was played with. */
  version: number;
  /** Tableside gives this to a game from outside. It is a hash of its rules and bots, so every edit makes another. */
  edition?: string;
  /** Must give every option a default, so that `{}` is a playable game. */
  options: ZodType<Options>;
  move: ZodType<Move>;
  setup(seats: number, options: Options, random: Random): State;
  /** Built field by field, never by deleting from the state, so that a new field is secret until it is added. */
  view(state: State, viewer: Viewer): View;
  /** The spectator's view with every secret added. Only replays of finished matches call it. */
  reveal(state: State): View;
  /** Reads only the view, so an error cannot leak and a page can grey out what the server would refuse. */
  refusal(view: View, seat: Seat, move: Move): Problem | undefined;
  /** Given only moves that `refusal` allows. */
  apply(state: State, input: Input<Move>, random: Random): Outcome<State, Cue>;
  status(state: State): Status;
  /** Each seat's score so far. It may be secret, so it is shown only once the match is over. */
  scores(state: State): number[];
  /** Each seat's place at the end, from 1. Without this the winners are first, and then the higher score is ahead. */
  places?(state: State): number[];
  /** Some move that `refusal` allows, or none if the game is not waiting on this seat. */
  randomMove(view: View, seat: Seat, random: Random): Move | undefined;
}

/** A refusal in English alone. With `problemsOf`, each refusal has a reason of its own, and can be translated. */
export const illegal = (detail: string): Problem =>
  problemsOf({ illegal: { refused: '{detail}' } })('refused', { detail });

export const toAll = <Cue>(cue: Cue): Addressed<Cue> => ({ to: 'all', cue });
export const toOnly = <Cue>(only: Seat[], cue: Cue): Addressed<Cue> => ({ to: { only }, cue });

/** One event, told in full to those who are in on it and in outline to everyone else. */
export function confide<Cue>(seats: Seat[], full: Cue, outline: Cue): Addressed<Cue>[] {
  return [toOnly(seats, full), { to: { except: seats }, cue: outline }];
}

export function reaches(audience: Audience, viewer: Viewer): boolean {
  if (audience === 'all') return true;
  if ('only' in audience) return viewer !== 'spectator' && audience.only.includes(viewer);
  return viewer === 'spectator' || !audience.except.includes(viewer);
}

export const cuesFor = <Cue>(cues: readonly Addressed<Cue>[], viewer: Viewer): Cue[] =>
  cues.filter(({ to }) => reaches(to, viewer)).map(({ cue }) => cue);

import type { Countdown } from '@tableside/protocol';
import type { About, BaseCue, Part, Problem, Seat, Episode } from '@tableside/rules';
import type { Component } from 'svelte';
import type { Lesson } from './lesson.ts';
import type { Sound } from './sounds/sounds.ts';

export interface TablePlayer {
  name: string;
  bot: boolean;
  away?: boolean;
  covered?: boolean;
  /** Once the match is over: who played how much of this seat, if it was not all one player. */
  parts?: Part[];
}

export interface Prompt {
  says: string;
  /** The game is waiting on this viewer. */
  mine: boolean;
  /** Shown the first time that a player meets this kind of decision. It has about 100 characters of room. */
  hint?: { id: string; says: string };
}

/** Something that outlasts a reload. It must be plain data. */
export interface Kept<Value> {
  value: Value | undefined;
}

/** A device on which several people play, while it lies where all of them can see it. */
export interface Shared<Move = unknown> {
  /** The seats that are played here. */
  readonly seats: Seat[];
  /** Whoever is asked has secrets, and must first take the device for themselves. */
  readonly curtain: { label: string; lift(): void } | undefined;
  /** For a `Choice` that makes one of these seats' moves in the open. */
  for(seat: Seat): { why(move: Move): string | undefined; play(move: Move): void };
}

/** All that a board is given. It knows no network: a live room, a replay and a lesson all provide this. */
export interface Table<View = unknown, Move = unknown, Cue = BaseCue> {
  /** As far as the story has been told, which may be a moment behind the server. */
  readonly view: View;
  /** The cues that have been told so far, as far back as the log goes. */
  readonly told: Cue[];
  readonly rulesVersion: number;
  readonly seat: Seat | null;
  readonly players: TablePlayer[];
  readonly prompt: Prompt;
  readonly winners: Seat[] | null;
  /** The cue that is being acted out. */
  readonly acting: Cue | undefined;
  /** The cue that is on show as a scene. */
  readonly scene: Cue | undefined;
  /** The scene stays until the viewer puts it away. Otherwise the next move takes its place. */
  readonly sceneWaits: boolean;
  /** The match has ended, though a last scene may still stand before `winners`. */
  readonly over: boolean;
  /** It is a television, so nothing on it may ask to be pressed. */
  readonly handsOff: boolean;
  /** With this the view is the spectators', and `seat` is whoever may move in the open, if anyone may. */
  readonly shared?: Shared<Move>;
  /** A shared device is showing one player's own view, for a moment. */
  readonly lent?: boolean;
  /** Moves that have been sent and not yet answered. */
  readonly pending: Move[];
  readonly clock: Countdown | null;
  /** The move that the coach or a lesson is pointing at. A `Choice` that makes it is lit. */
  readonly suggested?: Move;
  /** Why no move at all can be made here just now: it is paused, or a replay. */
  readonly blocked: string | undefined;
  /** Why this move cannot be made now, if it cannot. */
  why(move: Move): string | undefined;
  /** For the kit alone, which knows whether the move was aimed. */
  play(move: Move): void;
  /** A place for what the viewer has begun in this match: in this tab alone, or in all of the browser's. */
  keep<Value>(name: string, where: 'tab' | 'browser'): Kept<Value>;
  /** Opens a scene again. */
  show(scene: Cue): void;
  /** Puts the scene away or, on the final board, goes back to the results. */
  carryOn(): void;
  /** Puts one of the rules' refusals into the language of the moment. */
  explain(problem: Problem | undefined): string | undefined;
  /** The chat is off, so a board offers no stock phrases. */
  readonly silent?: boolean;
  /** Says one of the game's stock phrases, by its key. */
  say(phrase: string): void;
  /** Hears what the players say from now on, until the returned function is called. */
  onChat(listener: (seat: Seat, said: Said) => void): () => void;
}

export interface Said {
  /** As typed or, for a stock phrase, in the language of the moment. */
  readonly words: string;
}

/** Who is being spoken to, and what to call everyone. */
export interface Voice {
  seat: Seat | null;
  name: (seat: Seat) => string;
  /** The seats that bots play. */
  bots?: Seat[];
}

/** One picture of a cue being acted out, and how long it stays. */
export interface Shot<View = unknown> {
  view: View;
  ms: number;
}

/** A cue opens a scene, or follows from one and leaves it up. Any other cue puts the scene away. */
export type SceneRole = 'opens' | 'keeps' | undefined;

export interface Ranking {
  /** Best first. */
  rows: { seat: Seat; score: number }[];
  /** By seat, for a game whose rules break ties. */
  places?: number[];
  /** How the ranking is decided, in a few words. */
  rule: string;
  tieBreak?: string;
}

/** How the match stands, for those who watch. */
export interface Reading {
  title: string;
  /** `part` fills a bar and `mark` is a line across it, each from 0 to 1. `figure` is a few characters long. */
  rows: { seat: Seat; part: number; mark?: number; figure: string; says: string }[];
}

/** One decision of a review. */
export interface Remark<Move = unknown> {
  step: number;
  /** The step from which it is tried again, if that is an earlier one. */
  from?: number;
  /** Where in the match it was, and what it cost or gained. */
  heading: string;
  says: string;
  good: boolean;
  better?: Move;
}

export interface Review<Move = unknown> {
  choices: string;
  /** Whole sentences, about what was out of the player's hands. */
  luck: string[];
  remarks: Remark<Move>[];
}

export interface Suggestion<Move = unknown> {
  move: Move;
  /** The move and its reason. It has about 100 characters of room. */
  says: string;
}

/** It is given one viewer's views and nothing else, so it can leak nothing. It does its sums in a worker. */
export interface Coach<View = unknown, Move = unknown, Cue = BaseCue> {
  /** While a scene is on show the view has moved on, and the reading must be of what the scene shows. */
  read?(view: View, voice: Voice, scene: Cue | undefined, told: Cue[]): Promise<Reading>;
  /** For a player who is being asked something. */
  suggest?(view: View, voice: Voice & { seat: Seat }, told: Cue[]): Promise<Suggestion<Move> | undefined>;
  review(story: Episode<View, Move, Cue>[], voice: Voice & { seat: Seat }): Promise<Review<Move>>;
}

/** A match at a glance, on a tournament's wall. It is given the spectators' view, and its parts are sized in em. */
export interface Miniature<View = unknown> {
  /** How far the match has got, in a few words. */
  stage(view: View): string;
  /** The number beside a player's name. */
  figure(view: View, seat: Seat): number;
  /** One player's line of the board. */
  Line: Component<{ view: View; seat: Seat }>;
  /** What belongs to no player. */
  Middle?: Component<{ view: View }>;
}

/** The part of a game's screen that is loaded when someone sits down to it. */
export interface GameUi<View = unknown, Move = unknown, Cue = BaseCue> {
  /** The backdrop of the whole page. */
  World: Component;
  Board: Component<{ table: Table<View, Move, Cue> }>;
  /** Where one player's points came from, for the finale. */
  Points: Component<{ table: Table<View, Move, Cue>; seat: Seat }>;
  /** The board as the match left it, without its prompt, to stand beside the ranking. Its parent is a size container. */
  FinalBoard?: Component<{ table: Table<View, Move, Cue> }>;
  /** A `RuleCard` for every rule, of which the first four are enough to start. */
  loadHowTo(): Promise<{ default: Component<HowToProps> | Component<Record<string, never>> }>;
  /** The rules' own, so that the page greys out just what the server would refuse. */
  refusal(view: View, seat: Seat, move: Move): Problem | undefined;
  /** For moves that show at once and need not wait for each other: the view after this one. */
  anticipate?(view: View, move: Move): View | undefined;
  prompt(view: View, voice: Voice): Prompt;
  /**
   * How this step is played on a shared device, going by the spectators' view. Unless the game says otherwise, that is
   * behind a `curtain`. With `peek` it is played in the open, and each can still look at their own things.
   */
  sharing?(view: View): 'open' | 'peek' | 'curtain';
  /** For a game with a timer: what happens if it runs out now. Someone who is about to start it is told. */
  stakes?(view: View): string;
  /** Acts a cue out, from the picture before it. `next` is the view that its whole move leads to. */
  perform(view: View, cue: Cue, next: View): Shot<View>[];
  sceneRole(cue: Cue): SceneRole;
  /** A sentence for the log and the screen reader. It is said at the cue's last shot. */
  describe(cue: Cue, voice: Voice): string | undefined;
  /** It is heard at the cue's first shot. */
  sound(cue: Cue, voice: Voice): Sound | undefined;
  ranking(view: View, voice: Voice): Ranking;
  /** For a game with dice: how far this cue was above or below the average. */
  luck?(cue: Cue): { seat: Seat; amount: number } | undefined;
  loadCoach?(): Promise<{ coach: Coach<View, Move, Cue> }>;
  /** Its coach has no `read`, so none is offered. */
  withoutReading?: true;
  loadMiniature?(): Promise<{ miniature: Miniature<View> }>;
}

export type Options = Record<string, unknown>;

export interface HowToProps {
  options: Options;
  /** Without one, the cards are for the newest rules. */
  rulesVersion?: number;
}

/** A way to play. */
export interface Mode {
  name: string;
  line: string;
  options: Options;
  /** Other options that change with it, unless somebody has chosen them. */
  usual?: Options;
}

/** The part that the home page and the lobby need. */
interface ListingWords {
  line: string;
  credit?: string;
  /** They are offered side by side. The first is the default. */
  modes: Mode[];
  fields: ({ option: string; label: string } & ({ choices: number[] } | { toggle: true }))[];
}

export interface Listing extends About {
  minutes: number;
  /** In the language of the moment. */
  words(): ListingWords;
  /** What "Play against bots" and a tournament suggest in place of the defaults. */
  solo?: Options;
  /** What "Play on this device" suggests. */
  together?: Options;
  /** For a game whose rules name the seats. */
  seatLabel?(seat: Seat): string;
  cover(): Promise<{ default: Component }>;
  loadLesson?(): Promise<{ lesson: Lesson }>;
  load(): Promise<{ ui: unknown }>;
}

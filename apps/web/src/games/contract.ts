import type { ChatLine, Countdown } from '@tableside/protocol';
import type { BaseCue, Seat } from '@tableside/rules/basics';
import type { Component } from 'svelte';
import type { Sound } from '../sound/sounds.ts';

export interface TablePlayer {
  name: string;
  bot: boolean;
  away?: boolean;
  covered?: boolean;
}

export interface Prompt {
  says: string;
  /** The game is waiting on this viewer. */
  mine: boolean;
  /** Shown the first time that a player meets this kind of decision. */
  hint?: string;
}

/** All that a board is given. It knows no network: a live room and a replay both provide this. */
export interface Table<View = unknown, Move = unknown, Cue = BaseCue> {
  readonly view: View;
  readonly seat: Seat | null;
  readonly players: TablePlayer[];
  readonly prompt: Prompt;
  /** Why no move at all can be made just now. */
  readonly blocked: string | undefined;
  /** Moves that have been sent and not yet answered. */
  readonly pending: Move[];
  readonly clock: Countdown | null;
  play(move: Move): void;
  say(text: string): void;
  /** Listeners are called once `view` shows the outcome. */
  onCues(listener: (cues: Cue[]) => void): () => void;
  onChat(listener: (seat: Seat, line: ChatLine) => void): () => void;
}

/** Who is being spoken to, and what to call everyone. */
export interface Voice {
  seat: Seat | null;
  name: (seat: Seat) => string;
}

export interface Ranking {
  /** Best first. */
  rows: { seat: Seat; score: number; detail: string }[];
  tieBreak?: string;
}

/** The part of a game's screen that is loaded when someone sits down to it. */
export interface GameUi<View = unknown, Move = unknown, Cue = BaseCue> {
  Board: Component<{ table: Table<View, Move, Cue> }>;
  HowTo: Component;
  prompt(view: View, voice: Voice): Prompt;
  /** A sentence for the log and the screen reader. */
  describe(cue: Cue, voice: Voice): string | undefined;
  sound(cue: Cue, voice: Voice): Sound | undefined;
  ranking(view: View, voice: Voice): Ranking;
  /** For a game with dice: how far this cue was above or below the average. */
  luck?(cue: Cue): { seat: Seat; amount: number } | undefined;
}

export type Options = Record<string, unknown>;

/** The part that the home page and the lobby need. */
export interface Listing {
  id: string;
  name: string;
  line: string;
  credit?: string;
  seats: { min: number; max: number };
  minutes: number;
  Cover: Component;
  /** Ways to play, offered side by side. The first is the default. */
  modes: { name: string; line: string; options: Options }[];
  fields: ({ option: string; label: string } & ({ choices: number[] } | { toggle: true }))[];
  defaults: Options;
  load(): Promise<{ ui: unknown }>;
}

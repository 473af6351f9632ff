import {
  voiceOf,
  type GameUi,
  type Kept,
  type Problem,
  type Prompt,
  type Said,
  type Shared,
  type Table,
  type TablePlayer,
} from '@tableside/kit';
import { explain, isStill, kitText } from '@tableside/kit/shell';
import { isNotice, systemClock, type Countdown, type LogLine } from '@tableside/protocol';
import type { BaseCue, Seat } from '@tableside/rules';
import type { LoadedGame } from '../../games/games.ts';
import { t } from '../../words/table.ts';
import { sentenceOf } from './lines.ts';
import { Queue, type Moment, type Progress, type Showing } from './queue.ts';
import { verdictOf } from './verdict.ts';

/** A table that shows what its queue has played so far. A live room, a replay and a lesson each feed one. */
export abstract class PacedTable implements Table {
  abstract readonly seat: Seat | null;
  abstract readonly players: TablePlayer[];
  abstract readonly pending: unknown[];
  abstract readonly clock: Countdown | null;
  abstract readonly rulesVersion: number;
  abstract readonly blocked: string | undefined;
  abstract readonly over: boolean;
  abstract readonly handsOff: boolean;
  /** Whether a scene may stay for as long as the viewer likes, since that keeps nobody waiting. */
  protected abstract readonly patient: boolean;

  readonly shared?: Shared;
  readonly lent?: boolean;
  readonly game: LoadedGame;
  readonly ui: GameUi;
  protected readonly queue: Queue;
  showing: Showing;
  /** Whether the viewer has turned from the finale to the board. */
  finalBoard = $state(false);
  /** Every cue of this match that the page has had, which may be more than the log keeps. */
  story: BaseCue[];
  suggested = $state.raw<unknown>();
  #reopened = $state.raw<BaseCue>();
  /** The last sentence of the moves that are being played. */
  #narration = $state<string>();
  #listeners: ((progress: Progress) => void)[] = [];

  readonly view: unknown = $derived.by(() =>
    this.pending.reduce((view, move) => this.anticipated(view, move) ?? view, this.showing.view),
  );
  readonly prompt: Prompt = $derived.by(() => this.#promptNow());

  constructor(game: LoadedGame, start: Moment) {
    const { ui } = game;
    this.game = game;
    this.ui = ui;
    this.queue = new Queue(start, {
      ui,
      clock: { ...systemClock, now: () => performance.now() },
      still: isStill,
      patient: () => this.patient,
      onchange: (showing, progress) => this.#adopt(showing, progress),
    });
    this.showing = $state.raw(this.queue.showing);
    this.story = this.told;
  }

  abstract play(move: unknown): void;
  abstract keep<Value>(name: string, where: 'tab' | 'browser'): Kept<Value>;
  abstract say(phrase: string): void;
  abstract onChat(listener: (seat: Seat, said: Said) => void): () => void;

  get winners(): Seat[] | null {
    return this.showing.winners;
  }

  get told(): BaseCue[] {
    return this.showing.log.filter((line) => !isNotice(line));
  }

  get acting(): BaseCue | undefined {
    return this.showing.acting;
  }

  get scene(): BaseCue | undefined {
    return this.#reopened ?? this.showing.scene;
  }

  get sceneWaits(): boolean {
    return this.#reopened !== undefined || this.patient || this.prompt.mine;
  }

  why(move: unknown, seat = this.seat): string | undefined {
    if (this.blocked) return this.blocked;
    if (seat === null) return t('watching');
    if (this.scene) return t('continueFirst', { button: kitText('carryOn') });
    if (this.showing.behind) return t('moment');
    const waits = (made: unknown): boolean => !this.ui.anticipate?.(this.view, made);
    if (this.pending.length > 0 && [...this.pending, move].some(waits)) return kitText('sending');
    return this.explain(this.ui.refusal(this.view, seat, move));
  }

  explain(problem: Problem | undefined): string | undefined {
    return explain(problem, this.game);
  }

  show(scene: BaseCue): void {
    this.#reopened = scene;
  }

  carryOn(): void {
    if (!this.scene) this.finalBoard = false;
    this.#reopened = undefined;
    if (this.showing.scene) this.queue.closeScene();
  }

  hurry(): void {
    this.queue.hurry();
  }

  sentenceOf(line: LogLine): string | undefined {
    return sentenceOf(line, this.ui, voiceOf(this));
  }

  /** Calls the listener each time that the queue moves on, until the returned function is called. */
  onProgress(listener: (progress: Progress) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** Puts away whatever the viewer had opened over the present. */
  protected lookUp(): void {
    this.#reopened = undefined;
    this.finalBoard = false;
  }

  /** What the viewer is asked, once the queue has caught up. */
  protected question(view: unknown): Prompt {
    return this.ui.prompt(view, voiceOf(this));
  }

  /** The view after a move that has yet to be answered, if it shows at once. */
  protected anticipated(view: unknown, move: unknown): unknown {
    if (view === null || this.seat === null || this.ui.refusal(view, this.seat, move)) return undefined;
    return this.ui.anticipate?.(view, move);
  }

  #adopt(showing: Showing, progress: Progress): void {
    const { prompt } = this;
    if (!this.showing.behind) this.#narration = prompt.mine ? undefined : prompt.says;
    if (showing.scene && showing.scene !== this.showing.scene) this.#reopened = undefined;
    const hasSkipped = progress.told.length === 0 && showing.log.at(-1) !== this.showing.log.at(-1);
    this.showing = showing;
    if (hasSkipped) this.story = this.told;
    for (const line of progress.told)
      if (!isNotice(line)) this.story.push(line);
      else if (line.kind === 'started') this.story = [];
    this.#narration = progress.told.map((line) => this.sentenceOf(line)).findLast(Boolean) ?? this.#narration;
    for (const listener of this.#listeners) listener(progress);
  }

  #promptNow(): Prompt {
    const { winners, behind } = this.showing;
    if (this.view === null) return { says: '', mine: false };
    if (winners) return { says: verdictOf(winners, voiceOf(this)), mine: false };
    if (behind) return { says: this.#narration ?? t('moment'), mine: false };
    return this.question(this.view);
  }
}

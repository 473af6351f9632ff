import { at, cuesFor, type BaseCue, type Seat, type Viewer } from '@tableside/rules/basics';
import type { Frame } from '@tableside/rules';
import type { GameUi, Prompt, Table, TablePlayer } from '../games/contract.ts';
import { voiceOf } from '../games/voice.ts';
import { verdictOf } from '../table/verdict.ts';
import { text } from './text.ts';

const LOG_STEPS = 60;

/** A finished match at one of its steps, as a board sees it. */
export class ReplayTable implements Table {
  step = $state(0);
  viewer = $state<Viewer | 'everything'>('everything');
  readonly players: TablePlayer[];
  readonly blocked = text.blocked;
  readonly pending = [];
  readonly clock = null;
  readonly view: unknown;
  readonly #frames: Frame[];
  readonly #ui: GameUi;
  #listeners: ((cues: BaseCue[]) => void)[] = [];

  constructor(frames: Frame[], players: TablePlayer[], ui: GameUi) {
    this.#frames = frames;
    this.players = players;
    this.#ui = ui;
    this.view = $derived.by(() => {
      const { game, state } = at(frames, this.step).match;
      return this.viewer === 'everything' ? game.reveal(state) : game.view(state, this.viewer);
    });
  }

  get steps(): number {
    return this.#frames.length - 1;
  }

  get seat(): Seat | null {
    return typeof this.viewer === 'number' ? this.viewer : null;
  }

  get winners(): Seat[] | undefined {
    const { status } = at(this.#frames, this.step).match;
    return status.over ? status.winners : undefined;
  }

  get prompt(): Prompt {
    const voice = { ...voiceOf(this), seat: null };
    return this.winners ? verdictOf(this.winners, voice) : this.#ui.prompt(this.view, voice);
  }

  get log(): BaseCue[] {
    return this.#frames
      .slice(Math.max(0, this.step - LOG_STEPS), this.step + 1)
      .flatMap((frame) => this.#cuesOf(frame));
  }

  watchAs(viewer: Viewer | 'everything'): void {
    this.viewer = viewer;
  }

  seek(step: number): void {
    this.step = Math.max(0, step);
  }

  /** One step on, with its motion. */
  forward(): void {
    if (this.step === this.steps) return;
    const cues = this.#cuesOf(at(this.#frames, ++this.step));
    for (const listener of this.#listeners) listener(cues);
  }

  onCues(listener: (cues: BaseCue[]) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  // A replay takes no moves and has no chat.
  readonly play = (): void => undefined;
  readonly say = (): void => undefined;
  readonly onChat = (): (() => void) => () => undefined;

  #cuesOf({ cues }: Frame): BaseCue[] {
    if (this.viewer !== 'everything') return cuesFor(cues, this.viewer);
    // An outline repeats a cue that someone was told in full.
    return cues.filter(({ to }) => to === 'all' || 'only' in to).map(({ cue }) => cue);
  }
}

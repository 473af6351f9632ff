import { voiceOf, type Kept, type Prompt, type Remark, type TablePlayer } from '@tableside/kit';
import { at, cuesFor, type BaseCue, type ReplayFrame, type Seat, type Viewer } from '@tableside/rules';
import type { LoadedGame } from '../../games/games.ts';
import { PacedTable } from '../../table/queue/paced-table.svelte.ts';
import type { Moment } from '../../table/queue/queue.ts';
import { t } from '../../words/replay.ts';

const LOG_STEPS = 60;

export type Eyes = Viewer | 'everything';

function cuesOf({ cues }: ReplayFrame, eyes: Eyes): BaseCue[] {
  if (eyes !== 'everything') return cuesFor(cues, eyes);
  // An outline repeats a cue that someone was told in full.
  return cues.filter(({ to }) => to === 'all' || 'only' in to).map(({ cue }) => cue);
}

function momentAt(frames: ReplayFrame[], step: number, eyes: Eyes): Moment {
  const { game, state, status } = at(frames, step).match;
  return {
    view: eyes === 'everything' ? game.reveal(state) : game.view(state, eyes),
    log: frames.slice(Math.max(0, step - LOG_STEPS), step + 1).flatMap((frame) => cuesOf(frame, eyes)),
    winners: status.over ? status.winners : null,
    phase: step,
  };
}

/** A finished match at one of its steps, as a board sees it. */
export class ReplayTable extends PacedTable {
  step = $state(0);
  playing = $state(false);
  eyes = $state<Eyes>('everything');
  readonly players: TablePlayer[];
  readonly pending = [];
  readonly clock = null;
  readonly rulesVersion: number;
  readonly handsOff = false;
  protected readonly patient = true;
  readonly #frames: ReplayFrame[];

  constructor(frames: ReplayFrame[], players: TablePlayer[], game: LoadedGame) {
    super(game, momentAt(frames, 0, 'everything'));
    this.#frames = frames;
    this.players = players;
    this.rulesVersion = at(frames, 0).match.game.version;
  }

  get blocked(): string {
    return t('blocked');
  }

  /** While it plays by itself, a scene gives way to the next move. */
  override get sceneWaits(): boolean {
    return !this.playing;
  }

  get over(): boolean {
    return this.step === this.steps;
  }

  get steps(): number {
    return this.#frames.length - 1;
  }

  get seat(): Seat | null {
    return typeof this.eyes === 'number' ? this.eyes : null;
  }

  watchAs(eyes: Eyes): void {
    this.eyes = eyes;
    this.seek(this.step);
  }

  seek(step: number): void {
    this.step = Math.max(0, step);
    this.suggested = undefined;
    this.lookUp();
    this.queue.jump(momentAt(this.#frames, this.step, this.eyes));
  }

  /** Shows a decision as the player faced it, with the better move lit. */
  showDecision(seat: Seat, { step, better }: Remark): void {
    this.eyes = seat;
    this.seek(step);
    if (this.scene) this.carryOn();
    this.suggested = better;
  }

  /** One step on, with its motion. */
  forward(): void {
    if (this.step === this.steps) return;
    if (this.scene) this.carryOn();
    this.step += 1;
    const cues = cuesOf(at(this.#frames, this.step), this.eyes);
    this.queue.add(momentAt(this.#frames, this.step, this.eyes), cues, 'in turn');
  }

  // A replay takes no moves and has no chat.
  readonly play = (): void => undefined;
  readonly keep = <Value>(): Kept<Value> => ({ value: undefined });
  readonly say = (): void => undefined;
  readonly onChat = (): (() => void) => () => undefined;

  /** Nobody is asked anything in a replay, so it speaks as to a spectator. */
  protected override question(view: unknown): Prompt {
    if (this.suggested) return { says: t('ringed'), mine: false };
    return this.ui.prompt(view, { ...voiceOf(this), seat: null });
  }
}

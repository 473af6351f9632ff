import type { GameUi } from '@tableside/kit';
import { isNotice, type Cancel, type Clock, type LogLine } from '@tableside/protocol';
import type { BaseCue, Seat } from '@tableside/rules';

/** Where others are waiting, a scene stays this long before the next move is played over it. */
export const SCENE_MS = 4500;
/** With more moves than this waiting, the queue gives up and shows the present. */
export const MAX_WAITING = 6;

/** The table as it stands between two moves. */
export interface Moment {
  view: unknown;
  log: LogLine[];
  winners: Seat[] | null;
  phase: number;
}

/** What is on screen. */
export interface Showing extends Moment {
  /** There is more to play before the present. */
  behind: boolean;
  acting?: BaseCue;
  scene?: BaseCue;
}

/** The lines whose acting has just begun, and those whose outcome has just been shown. */
export interface Progress {
  begun: LogLine[];
  told: LogLine[];
}

interface Beat extends Moment {
  ms: number;
  /** Nothing for the beat that ends a move. */
  line?: LogLine;
  first?: boolean;
  last?: boolean;
}

export interface QueueOptions {
  ui: Pick<GameUi, 'perform' | 'sceneRole'>;
  clock: Clock;
  /** Whether pieces should change place without travelling. */
  still: () => boolean;
  /** Whether a scene may stay for as long as the viewer likes. */
  patient: () => boolean;
  onchange: (showing: Showing, progress: Progress) => void;
}

const cueOf = (line: LogLine | undefined): BaseCue | undefined =>
  line && !isNotice(line) ? line : undefined;

/** Plays what happened, in order. The board, the prompt, the log, the sounds and the live region all follow it. */
export class Queue {
  showing: Showing;
  readonly #options: QueueOptions;
  #present: Moment;
  #beats: Beat[] = [];
  #sceneUntil: number;
  /** The scene that the viewer last put away, as JSON. */
  #closed: string | undefined;
  #cancel: Cancel | undefined;

  constructor(present: Moment, options: QueueOptions) {
    this.#options = options;
    this.#present = present;
    this.#sceneUntil = options.clock.now() + SCENE_MS;
    this.showing = this.#standingAt(present);
  }

  /** Adds a move: the lines that it wrote, and where it leads. `at once` shows it, and all before it, without delay. */
  add(next: Moment, lines: LogLine[], pace: 'in turn' | 'at once'): void {
    this.#beats.push(...this.#beatsOf(next, lines));
    this.#present = next;
    if (pace === 'at once') this.#run('everything');
    else if (this.#waiting > MAX_WAITING) this.#run(this.#options.patient() ? 'motion' : 'everything');
    else if (!this.#cancel) this.#run('nothing');
  }

  /** Goes somewhere that no move leads to, such as another match. */
  jump(to: Moment, lines: LogLine[] = []): void {
    this.stop();
    this.#beats = [];
    this.#present = to;
    this.#sceneUntil = 0;
    this.showing = this.#standingAt(to);
    this.#options.onchange(this.showing, { begun: lines, told: lines });
  }

  /** Goes straight to the next scene, or to the present. */
  hurry(): void {
    if (this.showing.behind) this.#run('motion');
  }

  /** The same for the present of this match, after a lost connection. A scene that was put away stays away. */
  catchUp(to: Moment): void {
    this.jump(to);
    if (this.showing.scene && JSON.stringify(this.showing.scene) === this.#closed) this.closeScene();
  }

  closeScene(): void {
    this.#closed = JSON.stringify(this.showing.scene);
    this.showing = { ...this.showing, scene: undefined };
    this.#run('nothing');
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  /** How many moves have not been played to their end, leaving out those that are only notices. */
  get #waiting(): number {
    return this.#beats.filter((beat, index) => !beat.line && cueOf(this.#beats[index - 1]?.line)).length;
  }

  /** A scene is still up if nothing has happened since, so a reload finds it again. */
  #standingAt(moment: Moment): Showing {
    const { sceneRole } = this.#options.ui;
    const last = moment.log.findLast((line) => cueOf(line) && sceneRole(line) !== 'keeps');
    const scene = last && !moment.winners && sceneRole(last) === 'opens' ? last : undefined;
    return { ...moment, behind: false, scene };
  }

  #beatsOf(next: Moment, lines: LogLine[]): Beat[] {
    const beats: Beat[] = [];
    let { view } = this.#present;
    for (const [index, line] of lines.entries()) {
      const acted = isNotice(line) ? [] : this.#options.ui.perform(view, line, next.view);
      const shots = acted.length > 0 ? acted : [{ view, ms: 0 }];
      for (const [number, shot] of shots.entries()) {
        const last = number === shots.length - 1;
        const untold = lines.length - index - Number(last);
        const log = next.log.slice(0, next.log.length - untold);
        beats.push({ ...this.#present, ...shot, log, line, first: number === 0, last });
        view = shot.view;
      }
    }
    return [...beats, { ...next, ms: 0 }];
  }

  #endsScene({ line, first, winners }: Beat): boolean {
    if (!line) return winners !== null;
    return first === true && !isNotice(line) && this.#options.ui.sceneRole(line) !== 'keeps';
  }

  /** Plays beats until one takes time, leaving out the waits that it is told to skip. */
  #run(skip: 'nothing' | 'motion' | 'everything'): void {
    const { clock, still, patient, onchange } = this.#options;
    const progress: Progress = { begun: [], told: [] };
    let wait = 0;
    this.stop();
    for (let beat = this.#beats[0]; beat && wait <= 0; beat = this.#beats[0]) {
      const sceneIsOwedTime = this.showing.scene && this.#endsScene(beat) && skip !== 'everything';
      if (sceneIsOwedTime && patient()) break;
      wait = sceneIsOwedTime ? this.#sceneUntil - clock.now() : 0;
      if (wait > 0) break;
      this.#play(beat, progress);
      wait = skip === 'nothing' && !still() ? beat.ms / Math.max(1, this.#waiting) : 0;
      this.#beats.shift();
    }
    if (wait > 0) this.#cancel = clock.after(wait, () => this.#run('nothing'));
    this.showing = { ...this.showing, behind: this.#beats.length > 0 };
    onchange(this.showing, progress);
  }

  #play(beat: Beat, progress: Progress): void {
    const { view, log, winners, phase, line, first, last } = beat;
    const acting = cueOf(line);
    let scene = this.#endsScene(beat) ? undefined : this.showing.scene;
    if (line && first) progress.begun.push(line);
    if (line && last) progress.told.push(line);
    if (acting && last && this.#options.ui.sceneRole(acting) === 'opens') {
      scene = acting;
      this.#sceneUntil = this.#options.clock.now() + SCENE_MS;
    }
    this.showing = { view, log, winners, phase, behind: true, acting, scene };
  }
}

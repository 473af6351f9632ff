import type { Cue, View } from '@tableside/rules/deep-sea';
import { motionMs } from '../../ui/motion.ts';
import { choreograph, sceneOf, type Scene, type Shot } from './scene.ts';

/** Past this many pictures behind, the stage gives up and shows the present. */
const MAX_BACKLOG = 30;

/** Shows the pictures of each move in turn, hurrying when the next move has already come. */
export class Stage {
  /** Nothing when it has caught up with the view. */
  scene = $state.raw<Scene>();
  #queue: Shot[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  perform(before: View, cues: Cue[], after: View): void {
    const from = this.#queue.at(-1)?.scene ?? sceneOf(before);
    const hurried = this.#queue.map(({ scene, ms }) => ({ scene, ms: ms / 2 }));
    this.#queue = [...hurried, ...choreograph(from, cues, after)];
    if (this.#queue.length > MAX_BACKLOG || document.hidden || motionMs(1) === 0) this.stop();
    else if (!this.scene) this.#next();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.scene = undefined;
  }

  #next(): void {
    const shot = this.#queue.shift();
    this.scene = this.#queue.length > 0 ? shot?.scene : undefined;
    if (this.scene) this.#timer = setTimeout(() => this.#next(), shot?.ms);
  }
}

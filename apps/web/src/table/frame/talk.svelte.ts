import type { ChatLine } from '@tableside/protocol';
import { MediaQuery } from 'svelte/reactivity';
import { preferences } from '../../platform/storage/preferences.svelte.ts';

/** How long a new message has the top bar to itself. */
const FRESH_MS = 7000;

/** The log and the chat: whether they are open, and what has come while they were not. */
export class Talk {
  unread = $state(0);
  /** When the first line was written that had not been read as the chat came into sight. */
  firstUnread = $state<number>();
  /** The latest message, until it has had its moment and the game has said something newer. */
  message = $state.raw<ChatLine>();
  fresh = $state(false);
  readonly #roomy = new MediaQuery('(aspect-ratio > 6/5) and (width >= 62rem) and (height >= 35rem)');
  readonly #pinned: boolean;
  #sheet = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** A pinned rail is always open, as on a television. */
  constructor(pinned = false) {
    this.#pinned = pinned;
  }

  /** They stand beside the board, rather than lie over it. */
  get isRail(): boolean {
    return this.#roomy.current;
  }

  get foldable(): boolean {
    return !(this.#pinned && this.isRail);
  }

  get open(): boolean {
    return this.isRail ? this.#pinned || preferences.rail : this.#sheet;
  }

  toggle(): void {
    if (this.isRail) preferences.rail = !preferences.rail;
    else this.#sheet = !this.#sheet;
    this.fresh = false;
  }

  heard(lines: ChatLine[]): void {
    if (lines.length === 0 || this.open) return;
    this.message = lines.at(-1);
    this.fresh = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.fresh = false), FRESH_MS);
  }

  forget(): void {
    this.message = undefined;
    this.fresh = false;
  }

  logged(): void {
    if (!this.fresh) this.message = undefined;
  }
}

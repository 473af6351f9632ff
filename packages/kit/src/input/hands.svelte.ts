/** A press is not over until its click has come, which on a touch screen is a moment after the finger lifts. */
const AFTER_PRESS_MS = 400;
/** The longest gap between two keys of one word. */
const AFTER_KEY_MS = 1500;

/** What the person's hands are doing, anywhere on the page. */
class Hands {
  /** They are pressing or typing, or were a moment ago. */
  busy = $state(false);
  /** Counts the presses of a pointer. */
  presses = 0;
  isDown = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  watch(): void {
    addEventListener('pointerdown', () => this.#press(), true);
    for (const ending of ['pointerup', 'pointercancel']) addEventListener(ending, () => this.#lift(), true);
    // A menu or another window can swallow the release.
    addEventListener('pointermove', ({ buttons }) => buttons === 0 && this.#lift(), true);
    addEventListener('blur', () => this.#lift());
    addEventListener(
      'keydown',
      ({ key }) => this.#stir(['Enter', 'Escape'].includes(key) ? AFTER_PRESS_MS : AFTER_KEY_MS),
      true,
    );
  }

  /** Counts them as busy for a while. */
  #stir(ms: number): void {
    this.busy = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.busy = this.isDown), ms);
  }

  #press(): void {
    this.presses += 1;
    this.busy = this.isDown = true;
  }

  #lift(): void {
    if (!this.isDown) return;
    this.isDown = false;
    this.#stir(AFTER_PRESS_MS);
  }
}

export const hands = new Hands();

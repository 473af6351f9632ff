/** The slowest second press that still belongs to the first. */
const DOUBLE_PRESS_MS = 500;
/** The same after a press that hurried the board. People do that over and over. */
const HURRYING_MS = 1000;
/** The same when a shared device has just turned to another player. */
const HANDOVER_MS = 1500;
/** How far a finger strays between the halves of a double tap. */
const SAME_SPOT_PX = 24;
/** A key this soon after a letter is part of the same sentence. */
const SENTENCE_MS = 1500;
/** What appears this soon after a press is that press's doing. */
const CAUSED_MS = 150;

interface Tap {
  at: number;
  x: number;
  y: number;
}

/** Tells the presses that a person aimed from those that only followed another. */
export class Presses {
  #tap: (Tap & { hurries: boolean; handsOver?: boolean }) | undefined;
  #hurries = false;
  #key = { name: '', at: -Infinity };
  #letterAt = -Infinity;

  /** Whether a pointer that comes down here is the second half of a double press. */
  echoes({ at, x, y }: Tap): boolean {
    const last = this.#tap;
    const withinMs = last?.handsOver ? HANDOVER_MS : last?.hurries ? HURRYING_MS : DOUBLE_PRESS_MS;
    return !!last && at - last.at < withinMs && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
  }

  /** Notes that the press which is under way has hurried the board. */
  hurry(): void {
    this.#hurries = true;
  }

  /** Notes that what now lies under the last press is for another player, or for other eyes. */
  handOver(): void {
    if (this.#tap) this.#tap.handsOver = true;
  }

  tapped(tap: Tap, isEcho: boolean): void {
    this.#tap = { ...tap, hurries: this.#hurries || (isEcho && !!this.#tap?.hurries) };
    this.#hurries = false;
    this.#letterAt = -Infinity;
  }

  /** Notes a key, and answers whether it is a second press or part of a sentence. */
  typed(name: string, at: number): boolean {
    const again = name === this.#key.name && at - this.#key.at < DOUBLE_PRESS_MS;
    const inSentence = this.inSentence(at);
    this.#key = { name, at };
    const isCharacter = [...name].length === 1;
    if (/^\p{L}$/u.test(name) || (isCharacter && inSentence)) this.#letterAt = at;
    else if (name === 'Tab' || name === 'Enter' || name === 'Escape') this.#letterAt = -Infinity;
    return again || inSentence;
  }

  inSentence(at: number): boolean {
    return at - this.#letterAt < SENTENCE_MS;
  }

  justPressed(at: number): boolean {
    return at - Math.max(this.#key.at, this.#tap?.at ?? -Infinity) < CAUSED_MS;
  }
}

import { NUMBERS } from '@tableside/games/dots/rules';
import { quickRandom } from '@tableside/rules';

/** Four players in a match. */
export interface Table {
  over(): boolean;
  /** Makes one legal move, and resolves when all four have seen it. */
  move(): Promise<void>;
  close(): void;
}

/** A server to measure, and how to play on it. */
export interface System {
  /** The entry, and a file to load before it, are relative to the benchmark's folder. */
  server: { entry: string; preload?: string; env?: Record<string, string> };
  open(url: string): Promise<Table>;
}

export const random = quickRandom(1);

export const freeNumber = (held: readonly number[]): number =>
  random.pick(NUMBERS.filter((number) => !held.includes(number)));

/** Waits for a number of messages. */
export class Arrivals {
  #left = 0;
  #resolve: (() => void) | undefined;

  expect(count: number): Promise<void> {
    this.#left = count;
    return new Promise((resolve) => (this.#resolve = resolve));
  }

  count(): void {
    if (--this.#left === 0) this.#resolve?.();
  }
}

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { at } from './lists.ts';

const WORDS = 2 ** 32;

/** Unbiased choices drawn from a source of 32-bit words. */
export class Random {
  readonly #word: () => number;

  constructor(word: () => number) {
    this.#word = word;
  }

  /** A whole number from 0 up to but not including `bound`. */
  below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORDS) throw new RangeError(`Bad bound: ${bound}`);
    // Words past the last whole multiple of the bound would favour small results, so they are thrown away.
    const limit = WORDS - (WORDS % bound);
    let word = this.#word();
    while (word >= limit) word = this.#word();
    return word % bound;
  }

  chance(probability: number): boolean {
    return this.#word() < probability * WORDS;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.below(items.length));
  }

  shuffle<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}

/**
 * The luck of one step of a match: the big-endian words of SHA-256("seed:step:block") for block 0, 1, ….
 * Each step has a stream of its own, so an input that was never stored uses nothing up.
 */
export function randomAt(seed: string, step: number): Random {
  let drawn = 0;
  let block: DataView | undefined;
  return new Random(() => {
    if (!block || drawn % 8 === 0)
      block = new DataView(sha256(utf8ToBytes(`${seed}:${step}:${drawn / 8}`)).buffer);
    return block.getUint32((drawn++ % 8) * 4);
  });
}

/** Fast and predictable, for bots and tests. Never for a match's own luck. */
export function quickRandom(seed: number): Random {
  let counter = seed | 0;
  return new Random(() => {
    counter = (counter + 0x9e3779b9) | 0;
    let word = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return (word ^ (word >>> 16)) >>> 0;
  });
}

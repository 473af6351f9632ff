// Two people at one table never have names that read the same.
import { charactersOf, LIMITS, plainName } from '@tableside/protocol';
import { LRUCache } from 'lru-cache';
import unhomoglyph from 'unhomoglyph';

/** What is left when each character is replaced by the one that it can be taken for, by Unicode's data (UTS 39). */
const skeletonOf = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/**
 * How a name looks as it is written, where a capital I is like a small l, and how it looks in small letters. Each newcomer
 * is compared with a whole crowd, so these are kept.
 */
const looks = new LRUCache<string, string[]>({
  max: 4 * LIMITS.spectators,
  memoMethod(name) {
    const plain = plainName(name);
    return [`written ${skeletonOf(plain)}`, `small ${skeletonOf(plain.toLowerCase()).toLowerCase()}`];
  },
});

export const readAlike = (a: string, b: string): boolean =>
  looks.memo(a).some((look) => looks.memo(b).includes(look));

/** A name that reads like one at the table gets a number. */
export function distinctName(name: string, taken: readonly string[]): string {
  const used = new Set(taken.flatMap((other) => looks.memo(other)));
  let candidate = name;
  for (let number = 2; looks.memo(candidate).some((look) => used.has(look)); number++) {
    const suffix = ` ${number}`;
    const kept = charactersOf(name).slice(0, LIMITS.nameLength - suffix.length);
    candidate = kept.join('').trimEnd() + suffix;
  }
  return candidate;
}

import type { Values } from './translator.svelte.ts';

/**
 * French writes "d’Ana" and "qu’Ana" for "de Ana" and "que Ana". A message cannot know how a name begins, so that is put
 * right once the names are in it. An h or a y is left alone, since it goes either way.
 */
export function elided(french: string, values: Values = {}): string {
  const starts = Object.values(values).filter((value) => /^[aeiouæœ]/i.test(String(value).normalize('NFD')));
  return french.replace(/(?<!\p{L})(d|qu)e /giu, (word: string, stem: string, index: number) =>
    starts.some((value) => french.startsWith(String(value), index + word.length)) ? `${stem}’` : word,
  );
}

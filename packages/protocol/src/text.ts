/** The longest emoji takes 15 code units. More than that for each character is a pile of combining marks. */
const UNITS_PER_CHARACTER = 16;

let segmenter: Intl.Segmenter | undefined;

/** Characters as a person counts them. It is for the server, since Firefox 115 has no segmenter. */
export function charactersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** One trimmed, normalised line, without control characters or marks that would reorder the text around it. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .replace(/\s/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}\u200B]/gu, '')
    .replace(/(^| )\p{Default_Ignorable_Code_Point}+/gu, '$1')
    .replace(/ +/g, ' ')
    .trim()
    .normalize('NFC');
}

export const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

export const isVisible = (text: string): boolean =>
  /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);

export function fits(text: string, limit: number): boolean {
  if (text.length <= limit) return true;
  if (text.length > limit * UNITS_PER_CHARACTER) return false;
  segmenter ??= new Intl.Segmenter();
  const characters = segmenter.segment(text)[Symbol.iterator]();
  for (let count = 0; count <= limit; count++) if (characters.next().done) return true;
  return false;
}

/** A name without what cannot be seen of it. */
export const plainName = (name: string): string =>
  tidy(
    name
      .normalize('NFKC')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/\u2800/g, ' '),
  );

export const isSameName = (a: string, b: string): boolean =>
  plainName(a).toLowerCase() === plainName(b).toLowerCase();

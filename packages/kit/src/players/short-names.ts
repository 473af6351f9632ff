// A name that does not fit is cut at its end, unless that would make it read like another.
import type { Attachment } from 'svelte/attachments';

const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*/gu) ?? [];

/** How many letters at its start a name shares with the other that is most like it. */
function sharedStart(name: string, others: string[]): number {
  const own = lettersOf(name.toLowerCase());
  const lengths = others.map((other) => {
    const theirs = lettersOf(other.toLowerCase());
    return own.findIndex((letter, index) => letter !== theirs[index]);
  });
  return Math.max(0, ...lengths);
}

/** The name cut in the middle, so that it shows where it differs. Nothing if a cut at its end will do. */
export function shortName(
  name: string,
  others: string[],
  fits: (text: string) => boolean,
): string | undefined {
  const letters = lettersOf(name);
  const shared = sharedStart(name, others);
  const part = (from: number, to?: number): string => letters.slice(from, to).join('').trim();
  // A space is not where two names can be seen to differ.
  const differs = letters[shared] === ' ' ? shared + 1 : shared;
  if (shared === 0 || fits(name) || fits(`${part(0, differs + 1)}…`)) return undefined;
  const ends = [part(differs), `${part(differs, differs + 3)}…`, part(differs, differs + 1)];
  const starts = letters.slice(0, shared).map((_, cut) => part(0, shared - cut));
  const candidates = ends.flatMap((end) => starts.slice(0, -1).map((start) => `${start}…${end}`));
  return candidates.find(fits) ?? `${letters[0]}…${ends.at(-1)}`;
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** For an element of the class `clip` that holds a name. The style sheet shows `data-short` in the name's place. */
export function keepsApart(
  name: string,
  people: readonly { name: string }[],
): Attachment<HTMLElement> | undefined {
  const initial = name.charAt(0).toLowerCase();
  const others = people
    .map((other) => other.name)
    .filter((other) => other !== name && other.toLowerCase().startsWith(initial));
  if (others.length === 0) return undefined;
  return (element) => {
    const observer = new ResizeObserver(() => {
      const pen = (ruler ??= document.createElement('canvas').getContext('2d'));
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
      const isCut = element.scrollWidth > element.clientWidth;
      if (pen) pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const short =
        pen &&
        isCut &&
        shortName(name, others, (text) => pen.measureText(text).width < element.clientWidth - 1);
      if (short) element.dataset.short = short;
      else delete element.dataset.short;
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      delete element.dataset.short;
    };
  };
}

import type { Listing } from '@tableside/kit';

/** Without case, accents or punctuation, so that "dragons" finds Dragon's Gold. */
const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{P}]/gu, '')
    .toLowerCase();

/** The games whose name or line has every word that was typed, and which seat so many. 0 is any number. */
export function sought(listings: Listing[], typed: string, players: number): Listing[] {
  const words = typed.split(/[\s\p{Pd}]+/u).map(plain);
  return listings.filter((listing) => {
    const [{ min, max }, text] = [listing.seats, plain(`${listing.name} ${listing.words().line}`)];
    return (
      (players === 0 || (min <= players && players <= max)) && words.every((word) => text.includes(word))
    );
  });
}

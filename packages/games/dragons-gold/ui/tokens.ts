import {
  countOf,
  listOf,
  minus,
  stonesAt,
  stonesOf,
  treasureOf,
  type Colour,
  type Place,
  type Split,
} from '../rules/index.ts';

/** One stone on the negotiating table. The rules count stones; the page follows each, to move the right one. */
export interface Token {
  id: number;
  colour: Colour;
  place: Place;
}

/** Moves as few tokens as it can to match the split. Of several that could go, `goes` is first and `stays` last. */
export function follow(
  tokens: Token[],
  split: Split,
  { goes, stays }: { goes?: number; stays?: number } = {},
): Token[] {
  const restlessness = ({ id }: Token): number => (id === stays ? -1 : Number(id === goes));
  const places: Place[] = ['pile', ...split.shares.keys()];
  const room = new Map(places.map((place) => [place, stonesAt(split, place)]));
  const settle = ({ colour }: Token, place: Place): boolean => {
    const free = room.get(place) ?? {};
    room.set(place, minus(free, stonesOf(colour)));
    return countOf(free, colour) > 0;
  };
  const all = listOf(treasureOf(split)).map((colour, id): Token => ({
    id,
    colour,
    place: tokens[id]?.place ?? 'pile',
  }));
  const leaving = all
    .toSorted((a, b) => restlessness(a) - restlessness(b))
    .filter((token) => !settle(token, token.place));
  for (const token of leaving) token.place = places.find((place) => settle(token, place)) ?? 'pile';
  return all;
}

/** The animals that a player's mark can show. The first six are those of the seats, for players who have not chosen. */
export const BADGES = [
  'fox',
  'hummingbird',
  'duck',
  'turtle',
  'squirrel',
  'pig',
  'cat',
  'rabbit',
  'owl',
  'elephant',
  'frog',
  'snail',
] as const;

export type Badge = (typeof BADGES)[number];

/** Gives each seat a badge of its own. Of two who want the same, the earlier seat has it. */
export function badgesOf(wanted: (Badge | undefined)[]): Badge[] {
  const given = wanted.map((badge, seat) => (wanted.indexOf(badge) === seat ? badge : undefined));
  const give = (choices: readonly (Badge | undefined)[], seat: number): Badge | undefined =>
    (given[seat] ??= choices.find((badge) => !given.includes(badge)));
  wanted.forEach((_, seat) => give([BADGES[seat]], seat));
  return wanted.map((_, seat) => give(BADGES, seat) ?? BADGES[0]);
}

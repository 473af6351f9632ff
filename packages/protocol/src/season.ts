// A season's standings, over a room's evenings or a series of tournaments.
import { sum } from '@tableside/rules';
import { eveningsOf, standingsOf } from './history.ts';
import { PARTS, partsFor, withRanks } from './ranking.ts';
import type { PastMatch, Room } from './snapshot.ts';

/** What one person earned at one game, in one match or in several. */
export interface Earned {
  /** The same for them all through the season. */
  who: string;
  name: string;
  game: string;
  points: number;
  played: number;
  wins: number;
}

/** An evening in a room, or one tournament of a series. */
export interface Meeting {
  earned: Earned[];
}

export interface SeasonLine extends Omit<Earned, 'game'> {
  rank: number;
  /** Points a match. It decides the rank, so that a missed meeting costs nothing. */
  average: number;
  /** The average as it stood after each meeting. Null before their first match. */
  course: (number | null)[];
}

const partsIn = (earned: Earned[]): number => sum(earned.map(({ points }) => Math.round(points * PARTS)));
const playedIn = (earned: Earned[]): number => sum(earned.map(({ played }) => played));
const averageOf = (earned: Earned[]): number => partsIn(earned) / (PARTS * playedIn(earned));

/** Best first, at one game or over all. Everyone goes by the latest name that they played under. */
export function rankSeason(meetings: Meeting[], game?: string): SeasonLine[] {
  const names = new Map(meetings.flatMap(({ earned }) => earned.map(({ who, name }) => [who, name])));
  const lines = [...names].flatMap(([who, name]): SeasonLine[] => {
    const own: Earned[] = [];
    const course = meetings.map(({ earned }) => {
      own.push(...earned.filter((each) => each.who === who && (game ?? each.game) === each.game));
      return own.length > 0 ? averageOf(own) : null;
    });
    if (own.length === 0) return [];
    const totals = { points: partsIn(own) / PARTS, played: playedIn(own), average: averageOf(own) };
    return [{ who, name, rank: 0, ...totals, wins: sum(own.map(({ wins }) => wins)), course }];
  });
  return withRanks(lines, (a, b) => b.average - a.average || b.played - a.played);
}

/** The games that earned anyone a result, in the order that they were first played. */
export const gamesIn = (meetings: Meeting[]): string[] => [
  ...new Set(meetings.flatMap(({ earned }) => earned.map(({ game }) => game))),
];

/** Bots count as opponents, and earn nothing themselves. */
function earnedIn(past: PastMatch): Earned[] {
  const { game, places = [] } = past;
  return standingsOf(past).flatMap(({ member: who, name, bot, credited, place, won }) =>
    bot || !credited || place === undefined
      ? []
      : { who, name, game, points: partsFor(places, place) / PARTS, played: 1, wins: Number(won) },
  );
}

export interface Evening extends Meeting {
  matches: PastMatch[];
}

/** Each of a room's seasons as its evenings, the first first. The last season is the present one, and may be empty. */
export function seasonsOf({ history, seasons = [] }: Pick<Room, 'history' | 'seasons'>): Evening[][] {
  return [1, ...seasons].map((first, index) =>
    eveningsOf(history.slice(first - 1, (seasons[index] ?? Infinity) - 1)).map((matches) => ({
      matches,
      earned: matches.flatMap(earnedIn),
    })),
  );
}

/** The season that a tournament is the latest event of. */
export interface TournamentSeason {
  /** The earlier events, and then this one. */
  events: (Meeting & { code: string; name: string })[];
  /** Those who are known from earlier events. An entrant's `regular` is one of these ids. */
  regulars: { id: string; name: string }[];
}

// A tournament's standings follow from its tables, so the server and every page work them out alike.
import { sum } from '@tableside/rules';
import type { Entrant, Tournament, TournamentTable } from './tournament.ts';

/** Every share at a table of up to six is a whole number of these, so that equal totals are exactly equal. */
export const PARTS = 120;

/** One entrant's finished table. */
interface RoundResult {
  room: string;
  place: number;
  points: number;
  /** False if a bot made most of their moves, which earns nothing. */
  counted: boolean;
}

export interface Ranked {
  entrant: string;
  name: string;
  /** Null once the tournament is over, for someone who finished no match in it. */
  rank: number | null;
  points: number;
  /** The first tie-break: first places, shared or not. */
  wins: number;
  /** The second: the mean points of the entrants whom they have met. */
  opposition: number;
  withdrawn: boolean;
  /** By round. Null for one that they missed, or that is still being played. */
  results: (RoundResult | null)[];
}

interface Played extends Partial<Pick<Tournament, 'status'>> {
  entrants: Pick<Entrant, 'id' | 'name' | 'status'>[];
  tables: TournamentTable[][];
}

/** The share of the other seats that a seat finished ahead of, with a tie as half. */
export function partsFor(places: number[], place: number): number {
  const beaten = places.filter((other) => other > place).length;
  const tied = places.filter((other) => other === place).length - 1;
  return ((beaten + tied / 2) * PARTS) / Math.max(1, places.length - 1);
}

interface Tally {
  parts: number;
  met: string[];
  results: Ranked['results'];
}

function talliesOf({ entrants, tables }: Played): Map<string, Tally> {
  const tallies = new Map<string, Tally>(
    entrants.map(({ id }) => [id, { parts: 0, met: [], results: tables.map(() => null) }]),
  );
  for (const [round, its] of tables.entries()) {
    for (const { room, players, result } of its) {
      for (const [seat, id] of players.entries()) {
        const [tally, place] = [tallies.get(id ?? ''), result?.places[seat]];
        if (!id || !tally || !result || place === undefined) continue;
        const counted = result.counted.includes(id);
        const parts = counted ? partsFor(result.places, place) : 0;
        tally.parts += parts;
        tally.met.push(...players.flatMap((other) => (other && other !== id ? [other] : [])));
        tally.results[round] = { room, place, points: parts / PARTS, counted };
      }
    }
  }
  return tallies;
}

export const hasPlayed = ({ results }: Pick<Ranked, 'results'>): boolean => results.some(Boolean);

const byMerit = (a: Ranked, b: Ranked): number =>
  Number(hasPlayed(b)) - Number(hasPlayed(a)) ||
  b.points - a.points ||
  b.wins - a.wins ||
  b.opposition - a.opposition;

/** Sorts the lines and gives each its rank. Those that compare as equal share one. */
export function withRanks<Line extends { rank: number | null }>(
  lines: Line[],
  compare: (a: Line, b: Line) => number,
): Line[] {
  for (const [index, line] of lines.sort(compare).entries()) {
    const above = lines[index - 1];
    line.rank = above && compare(above, line) === 0 ? above.rank : index + 1;
  }
  return lines;
}

/** Best first. Someone who is out, and has no result that counts, is left out. */
export function rankEntrants(played: Played): Ranked[] {
  const tallies = talliesOf(played);
  const lines = played.entrants.flatMap(({ id, name, status }): Ranked[] => {
    const { parts = 0, met = [], results = [] } = tallies.get(id) ?? {};
    const counted = results.filter((result) => result?.counted);
    if (status !== 'in' && counted.length === 0) return [];
    const theirs = sum(met.map((other) => tallies.get(other)?.parts ?? 0));
    return [
      {
        entrant: id,
        name,
        rank: 0,
        points: parts / PARTS,
        wins: counted.filter((result) => result?.place === 1).length,
        opposition: theirs / (PARTS * Math.max(1, met.length)),
        withdrawn: status === 'withdrawn',
        results,
      },
    ];
  });
  return withRanks(lines, byMerit).map((line) =>
    played.status === 'finished' && !hasPlayed(line) ? { ...line, rank: null } : line,
  );
}

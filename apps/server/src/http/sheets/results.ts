import { hasPlayed, rankEntrants, type Tournament } from '@tableside/protocol';
import type { Sheet } from './csv.ts';

/** A row for each entrant in the standings. A round that they missed is blank, and so is the rank of one who missed them all. */
export const resultsSheet =
  (tournament: Tournament): Sheet =>
  (words) => [
    [
      words.rank,
      words.name,
      words.points,
      words.wins,
      words.opposition,
      ...tournament.tables.map((_, round) => words.round.replace('{number}', String(round + 1))),
      words.withdrawn,
    ],
    ...rankEntrants(tournament).map((line) => [
      hasPlayed(line) ? Number(line.rank) : undefined,
      line.name,
      line.points,
      line.wins,
      line.opposition,
      ...line.results.map((result) => result?.points),
      line.withdrawn ? words.yes : words.no,
    ]),
  ];

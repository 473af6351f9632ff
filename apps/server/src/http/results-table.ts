import { rankEntrants, type Tournament } from '@tableside/protocol';
import { asText, type Row } from './csv.ts';

const rounded = (points: number): number => Math.round(points * 1000) / 1000;

/** A row for each entrant in the standings. A round that they missed is blank. */
export function resultsTable(tournament: Tournament): { columns: string[]; rows: Row[] } {
  const rounds = tournament.tables.map((_, round) => `Round ${round + 1}`);
  const rows = rankEntrants(tournament).map(
    ({ rank, name, points, wins, opposition, withdrawn, results }) => ({
      Rank: rank,
      Name: asText(name),
      Points: rounded(points),
      Wins: wins,
      "Opponents' points": rounded(opposition),
      Withdrawn: withdrawn ? 'yes' : 'no',
      ...Object.fromEntries(
        results.map(
          (result, round) => [`Round ${round + 1}`, result ? rounded(result.points) : undefined] as const,
        ),
      ),
    }),
  );
  return { columns: ['Rank', 'Name', 'Points', 'Wins', "Opponents' points", ...rounds, 'Withdrawn'], rows };
}

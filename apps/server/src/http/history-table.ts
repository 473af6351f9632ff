import { standingsOf, type PastMatch } from '@tableside/protocol';
import { findGame, type Game } from '@tableside/rules';
import { asText } from './csv.ts';

export const HISTORY_COLUMNS = [
  'Match',
  'Started (UTC)',
  'Game',
  'Seat',
  'Player',
  'Bot',
  'Place',
  'Score',
  'Outcome',
  'Played (%)',
] as const;

type HistoryRow = Record<(typeof HISTORY_COLUMNS)[number], string | number | undefined>;

function outcomeOf({ result }: PastMatch, { credited, won }: { credited: boolean; won: boolean }): string {
  if (!result) return 'abandoned';
  if (!credited) return 'not counted';
  return won ? 'won' : 'played';
}

/** A row for each player of each match. */
export const historyRows = (history: PastMatch[], catalogue: readonly Game[]): HistoryRow[] =>
  history.flatMap((past) =>
    standingsOf(past).map((standing) => ({
      Match: past.number,
      'Started (UTC)': new Date(past.startedAt).toISOString().slice(0, 19).replace('T', ' '),
      Game: findGame(catalogue, past.game)?.name ?? past.game,
      Seat: standing.seat + 1,
      Player: asText(standing.name),
      Bot: standing.bot ? 'yes' : 'no',
      Place: standing.place,
      Score: standing.score,
      Outcome: outcomeOf(past, standing),
      'Played (%)': Math.round(standing.share * 100),
    })),
  );

import { standingsOf, type PastMatch, type Standing } from '@tableside/protocol';
import type { Sheet, SheetWords } from './csv.ts';

function outcomeOf({ result }: PastMatch, { credited, won }: Standing): keyof SheetWords {
  if (!result) return 'abandoned';
  if (!credited) return 'notCounted';
  return won ? 'won' : 'played';
}

/** A row for each player of each match. */
export const historySheet =
  (history: PastMatch[], nameOf: (game: string) => string | undefined): Sheet =>
  (words) => [
    [
      words.match,
      words.startedUtc,
      words.game,
      words.seat,
      words.player,
      words.bot,
      words.place,
      words.score,
      words.outcome,
      words.playedShare,
    ],
    ...history.flatMap((past) =>
      standingsOf(past).map((standing) => [
        past.number,
        { plain: new Date(past.startedAt).toISOString().slice(0, 19).replace('T', ' ') },
        nameOf(past.game) ?? past.game,
        standing.seat + 1,
        standing.name,
        standing.bot ? words.yes : words.no,
        standing.place,
        standing.score,
        words[outcomeOf(past, standing)],
        Math.round(standing.share * 100),
      ]),
    ),
  ];

import {
  gamesIn,
  rankSeason,
  type Meeting,
  type SeasonLine,
  type TournamentSeason,
} from '@tableside/protocol';
import type { Cell, Sheet, SheetWords } from './csv.ts';

const headingsIn = (words: SheetWords): Cell[] => [
  words.rank,
  words.name,
  words.average,
  words.points,
  words.matches,
  words.wins,
];

const cellsOf = (line: SeasonLine): Cell[] => [
  line.rank,
  line.name,
  line.average,
  line.points,
  line.played,
  line.wins,
];

/** Each season's standings over all its games, and then at each. */
export const roomSeasonsSheet =
  (seasons: Meeting[][], nameOf: (game: string) => string | undefined): Sheet =>
  (words) => [
    [words.season, words.game, ...headingsIn(words)],
    ...seasons.flatMap((evenings, index) =>
      [undefined, ...gamesIn(evenings)].flatMap((game) => {
        const name = game === undefined ? words.allGames : (nameOf(game) ?? game);
        return rankSeason(evenings, game).map((line) => [index + 1, name, ...cellsOf(line)]);
      }),
    ),
  ];

/** The standings, with everyone's points at each event. One that they missed is blank. */
export const eventsSheet =
  ({ events }: TournamentSeason): Sheet =>
  (words) => {
    const byEvent = events.map(
      (event) => new Map(rankSeason([event]).map(({ who, points }) => [who, points])),
    );
    return [
      [...headingsIn(words), ...events.map(({ name }, index) => `${index + 1}. ${name}`)],
      ...rankSeason(events).map((line) => [
        ...cellsOf(line),
        ...byEvent.map((points) => points.get(line.who)),
      ]),
    ];
  };

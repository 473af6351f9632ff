import { playOut, quickRandom, range, startMatch, strategiesOf } from '@tableside/rules';
import { expect, test } from 'vitest';
import { allGames, folders } from './all.ts';

test.each(allGames)(
  'the bots of $name, version $version, finish legal matches at every table size',
  (game) => {
    const { bots } = folders[game.id];
    const strategies = strategiesOf(game, bots);
    for (let seats = game.seats.min; seats <= game.seats.max; seats++) {
      const players = range(seats).map((seat) => strategies.get(seat % 2 ? 'easy' : 'strong'));
      const start = startMatch(game, seats, game.options.parse({}), String(seats));
      const played = [...playOut(start, players, quickRandom(seats))];
      expect(played.at(-1).match.status.over).toBe(true);
      // Bots that were written for a game never let its timer run out. Random moves may.
      if (bots) expect(played.filter(({ input }) => input === 'timeout')).toEqual([]);
    }
  },
);

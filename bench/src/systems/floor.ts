import { at, range } from '@tableside/rules';
import { Arrivals, freeNumber, type System } from '../system.ts';
import { Wire } from '../wire.ts';

/** As many as ten games of Classic Dots take. */
const MOVES = 650;

let rooms = 0;

export const system: System = {
  server: { entry: 'src/systems/floor-server.ts' },
  async open(url) {
    const query = `room=${rooms++}`;
    const arrivals = new Arrivals();
    const count = (): void => arrivals.count();
    const players = range(4).map(() => new Wire(url, { query }, { connect: count, update: count }));
    await arrivals.expect(4);
    let moves = 0;
    return {
      over: () => moves === MOVES,
      close: () => players.forEach((player) => player.close()),
      move() {
        at(players, moves++ % 4).emit(['move', { number: freeNumber([]) }]);
        return arrivals.expect(4);
      },
    };
  },
};

import type { View } from '@tableside/games/dots/rules';
import { at, range } from '@tableside/rules';
import { Arrivals, freeNumber, type System } from '../system.ts';
import { Wire } from '../wire.ts';

interface State {
  G: View;
  _stateID: number;
}

async function post<T>(url: string, body: object): Promise<T> {
  const headers = { 'content-type': 'application/json' };
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json() as Promise<T>;
}

export const system: System = {
  server: { entry: 'peers/boardgame-io-server.ts' },
  async open(url) {
    const { matchID } = await post<{ matchID: string }>(`${url}/games/dots/create`, { numPlayers: 4 });
    const arrivals = new Arrivals();
    const states: State[] = [];
    const players: { wire: Wire; playerID: string; credentials: string }[] = [];
    for (const seat of range(4)) {
      const playerID = String(seat);
      const { playerCredentials: credentials } = await post<{ playerCredentials: string }>(
        `${url}/games/dots/${matchID}/join`,
        { playerID, playerName: `Player ${seat}` },
      );
      const adopt = (state: State): void => {
        states[seat] = state;
        arrivals.count();
      };
      const wire: Wire = new Wire(
        url,
        { namespace: 'dots' },
        {
          connect: () => wire.emit(['sync', matchID, playerID, credentials, 4]),
          sync: (_: string, { state }: { state: State }) => adopt(state),
          update: (_: string, state: State) => adopt(state),
        },
      );
      await arrivals.expect(1);
      players.push({ wire, playerID, credentials });
    }
    return {
      over: () => at(states, 0).G.turn === null,
      close: () => players.forEach(({ wire }) => wire.close()),
      move() {
        const turn = at(states, 0).G.turn ?? 0;
        const { wire, playerID, credentials } = at(players, turn);
        const { G, _stateID } = at(states, turn);
        const payload = { type: 'add', args: [freeNumber(G.numbers ?? [])], playerID, credentials };
        wire.emit(['update', { type: 'MAKE_MOVE', payload }, _stateID, matchID, playerID]);
        return arrivals.expect(4);
      },
    };
  },
};

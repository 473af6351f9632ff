import { Client, type Room } from '@colyseus/sdk';
import { at } from '@tableside/rules';
import { Arrivals, freeNumber, type System } from '../src/system.ts';

interface State {
  turn: number;
  hands: { numbers: number[] }[];
}

export const system: System = {
  server: { entry: 'peers/colyseus-server.ts' },
  async open(url) {
    const client = new Client(url);
    const arrivals = new Arrivals();
    const players: Room<unknown, State>[] = [];
    while (players.length < 4) {
      const roomId = players[0]?.roomId;
      const player = await (roomId ? client.joinById<State>(roomId) : client.create<State>('dots'));
      player.reconnection.enabled = false;
      player.onStateChange(() => arrivals.count());
      await arrivals.expect(1);
      players.push(player);
    }
    const { state } = at(players, 0);
    return {
      over: () => state.turn < 0,
      close: () => players.forEach((player) => void player.leave()),
      async move() {
        const mover = at(players, state.turn);
        mover.send('add', freeNumber(at(mover.state.hands, state.turn).numbers));
        await arrivals.expect(4);
      },
    };
  },
};

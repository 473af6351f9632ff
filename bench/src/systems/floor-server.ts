// The least that a Socket.IO game server can do: four small frames a move, with no rules.
import { createServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { syncingIn } from './syncing.ts';

const { PORT, DATA_DIR = '', SYNC } = process.env;
const keep = SYNC ? syncingIn(DATA_DIR) : undefined;
const http = createServer();
const rooms = new Map<string, { players: Socket[]; moves: number }>();

new Server(http).on('connection', (socket) => {
  const code = String(socket.handshake.query.room);
  const room = rooms.get(code) ?? { players: [], moves: 0 };
  rooms.set(code, room);
  room.players.push(socket);
  const tell = (number: number): void => {
    const moves = ++room.moves;
    for (const [seat, player] of room.players.entries())
      player.emit('update', { moves, turn: moves % 4, seat, number: player === socket ? number : null });
  };
  socket.on('move', ({ number }: { number: number }) =>
    keep ? keep(`${code} ${number}\n`, () => tell(number)) : tell(number),
  );
});
http.listen(Number(PORT), '127.0.0.1');

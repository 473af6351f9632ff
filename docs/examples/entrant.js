// Plays a whole tournament of Deep Sea Adventure. Usage: node entrant.js http://192.168.1.20:3000/t/CODE NAME
import { TournamentApi, TournamentClient } from 'tableside/client';

/** @import { DeepSeaMove, DeepSeaView, RoomClient } from 'tableside/client' */

/**
 * Takes the first chip that it stops on, and swims home with it.
 * @param {DeepSeaView} view
 * @param {number} seat
 * @returns {DeepSeaMove}
 */
function choose({ step, divers, path }, seat) {
  const { carried = [], depth = 0, heading } = divers[seat] ?? {};
  if (step === 'roll') return { type: 'roll', turnBack: carried.length > 0 && heading === 'down' };
  return { type: carried.length === 0 && path[depth - 1]?.length ? 'take' : 'pass' };
}

/** @param {RoomClient<DeepSeaView, DeepSeaMove>} table */
async function play(table) {
  for (;;) {
    const { view, seat, room } = await table.until(
      (now) => now.room.status !== 'playing' || (now.view?.turn === now.seat && !now.room.paused),
    );
    if (room.status !== 'playing' || room.tournament?.finishing || !view || seat === null) return;
    await table.move(choose(view, seat));
  }
}

const [url = '', code = ''] = (process.argv[2] ?? '').split('/t/');
const entered = await new TournamentApi(url).enter(code, { name: process.argv[3] ?? 'Robin', bot: true });
if (!entered.ok) throw new Error(entered.error.message);

/** @type {TournamentClient<DeepSeaView, DeepSeaMove>} */
const tournament = new TournamentClient({ url, code, token: entered.value.token });
// `until` rejects if the organiser withdraws the entrant. If they are let in again, the loop goes on.
for await (const table of tournament.tables()) await play(table).catch((error) => console.log(error.message));
console.log('The tournament is over.');

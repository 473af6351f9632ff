// Plays one match of Dots. Usage: node bot.js http://192.168.1.20:3000/r/CODE
import { Api, RoomClient } from 'tableside/client';

/** @import { DotsMove, DotsView } from 'tableside/client' */

/**
 * A number that someone is known to have been dealt, or else the lowest that is free.
 * @param {DotsView} view
 */
function choose({ numbers, found }) {
  const all = Array.from({ length: 20 }, (_, index) => index + 1);
  return [...(found ?? []).flat(), ...all].find((number) => !numbers?.includes(number)) ?? 1;
}

const [url = '', code = ''] = (process.argv[2] ?? '').split('/r/');
const joined = await new Api(url).join(code, { name: 'Robin', bot: true });
if (!joined.ok) throw new Error(joined.error.message);
if (joined.value.seat === null) throw new Error('There is no free seat.');

/** @type {RoomClient<DotsView, DotsMove>} */
const client = new RoomClient({ url, code, token: joined.value.token });

async function play() {
  for (;;) {
    const { view, winners, seat } = await client.until(
      (now) => now.winners || (now.view?.turn === now.seat && !now.room.paused),
    );
    if (winners || !view) return seat !== null && winners?.includes(seat) ? 'I won.' : 'I did not win.';
    const answer = await client.move({ type: 'add', number: choose(view) });
    if (!answer.ok) console.error(answer.error.message);
  }
}

// `until` rejects if the host removes the bot.
console.log(await play().catch((error) => error.message));
client.close();

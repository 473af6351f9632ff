// One table of people, in a process of its own, so that the load on other rooms delays it only at the server.
import { setTimeout as sleep } from 'node:timers/promises';
import { Room } from './systems/tableside.ts';

const GAP_MS = 20;

const [url = '', what] = process.argv.slice(2);
const room = await Room.open(url);
let times: number[] = [];

const loadPage = async (): Promise<unknown> => (await fetch(`${url}/r/${room.seats.code}`)).text();

/** Moves go on while pages are timed, so that the disk is busy. */
async function keep(doing: () => Promise<unknown>, timed: boolean): Promise<never> {
  for (;;) {
    if (room.over() && doing !== loadPage) await room.start();
    const started = performance.now();
    await doing();
    if (timed) times.push(performance.now() - started);
    await sleep(GAP_MS);
  }
}

void keep(() => room.move(), what === 'moves');
if (what === 'pages') void keep(loadPage, true);

// Each message is answered with the times since the last.
process.on('message', () => {
  process.send?.(times);
  times = [];
});
process.on('disconnect', () => process.exit());
process.send?.([]);

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import {
  autoplay,
  connectToTournament,
  must,
  openTournament,
  seatTable,
  serve,
} from '@tableside/server/testing';
import { expect, test } from 'vitest';

test('the example bot takes a seat from a link and plays a match to its end', async () => {
  const { url } = await serve();
  const { code, players } = await seatTable(url, 'dots', 3, { rules: 'hunt', games: 2 });
  const bot = promisify(execFile)(process.execPath, ['examples/bot.js', `${url}/r/${code}`], {
    cwd: import.meta.dirname,
    timeout: 60_000,
  });
  await players[0].until(({ room }) => room.seats[3]?.name === 'Robin');
  for (const player of players) autoplay(player);
  must(await players[0].send({ type: 'start' }));
  const { winners } = await players[0].until((snapshot) => snapshot.winners);
  expect(await bot).toEqual({ stdout: winners.includes(3) ? 'I won.\n' : 'I did not win.\n', stderr: '' });
});

test('three copies of the example entrant play a tournament to its end', async () => {
  const { url } = await serve();
  const cup = await openTournament(url, 0, { game: 'deep-sea', options: {} });
  const programs = ['A', 'B', 'C'].map((name) =>
    promisify(execFile)(process.execPath, ['examples/entrant.js', `${url}/t/${cup.code}`, name], {
      cwd: import.meta.dirname,
      timeout: 60_000,
    }),
  );
  const wall = connectToTournament(url, cup.code);
  await wall.until(({ entrants }) => entrants.length === 3);
  for (const round of [1, 2]) {
    must(await cup.start(round));
    await wall.until(({ tables }) => tables[round - 1]?.[0].result?.counted.length === 3);
  }
  for (const program of programs)
    expect(await program).toEqual({ stdout: 'The tournament is over.\n', stderr: '' });
});

test('the example bot says so and ends when it is removed on its turn', async () => {
  const { url, context } = await serve();
  const { code, players } = await seatTable(url, 'dots', 3);
  const bot = promisify(execFile)(process.execPath, ['examples/bot.js', `${url}/r/${code}`], {
    cwd: import.meta.dirname,
    timeout: 30_000,
  });
  const { room } = await players[0].until((now) => now.room.luck.contributors.length === 4);
  // Its moves are kept waiting, so that it is still its turn.
  const live = context.rooms.peek(code);
  const command = live.command.bind(live);
  const moved = new Promise((resolve) => {
    live.command = (sender, raw) =>
      raw.type === 'move' && sender.identity.member === room.seats[3].member
        ? new Promise(resolve)
        : command(sender, raw);
  });
  for (const player of players) autoplay(player);
  must(await players[0].send({ type: 'start' }));
  await moved;
  must(await players[0].send({ type: 'remove', member: room.seats[3].member }));
  expect((await bot).stdout).toContain('removed you');
});

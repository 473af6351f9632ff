import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { later, scratchFolder } from '../testing/scratch.ts';
import { ThreadPool } from './thread-pool.ts';

const THREAD = `
import { threadId } from 'node:worker_threads';
export default (order) => {
  if (order === 'throws') throw new Error('Oops');
  if (order === 'dies') process.exit(1);
  while (order === 'hangs');
  return { order, threadId };
};`;

function poolOf(limits) {
  const file = join(scratchFolder(), 'thread.mjs');
  writeFileSync(file, THREAD);
  const pool = new ThreadPool(pathToFileURL(file), pino({ level: 'silent' }), { threads: 1, ...limits });
  later(() => pool.close());
  return pool;
}

test.each(['throws', 'dies', 'hangs'])(
  'a thread that %s costs that one answer, and none behind it',
  async (order) => {
    const pool = poolOf({ patienceMs: 3000 });
    const answers = await Promise.allSettled(['before', order, 'after'].map((each) => pool.think(each)));
    expect(answers.map(({ value }) => value?.order)).toEqual(['before', undefined, 'after']);
    expect(answers[0].value.threadId).toBeGreaterThan(0);
  },
);

test('rooms are answered in the order that they asked, and those past the backlog are told to come back', async () => {
  const pool = poolOf({ backlog: 2 });
  const answered = [];
  await Promise.all(
    [1, 2, 3, 4].map(async (room) => answered.push((await pool.think(room)).order ?? 'busy')),
  );
  expect(answered).toEqual(['busy', 1, 2, 3]);
});

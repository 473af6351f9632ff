import { pino } from 'pino';
import { expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { DiskFull } from './faults.ts';
import { GATHER_MS, GroupCommit } from './group-commit.ts';

function gathering() {
  const [clock, commits] = [new FakeClock(), []];
  const store = {
    async append(appends) {
      commits.push(appends.map(({ code }) => code).join(''));
      return appends.map(() => true);
    },
  };
  const groupCommit = new GroupCommit(store, clock, pino({ level: 'silent' }), { gatherMs: GATHER_MS });
  const write = (code: string, thenMs: number) => {
    void groupCommit.append({ code, position: 0, at: 0, body: '' });
    return clock.advance(thenMs);
  };
  return { clock, commits, write };
}

test('on a quiet server a move waits for nothing', async () => {
  const { clock, commits, write } = gathering();
  await write('A', 0);
  await clock.advance(1000);
  await write('B', 0);
  expect(commits).toEqual(['A', 'B']);
});

test('on a busy one, moves that come close together share a commit', async () => {
  const { commits, write } = gathering();
  for (const code of 'ABCDEFGHI') await write(code, GATHER_MS / 4);
  expect(commits).toEqual(['A', 'BCDE', 'FGHI']);
});

test('a room that writes as fast as it can is never held up, and takes others along', async () => {
  const { commits, write } = gathering();
  for (const code of 'AABA') await write(code, 0);
  expect(commits).toEqual(['A', 'A', 'BA']);
});

test('a full disk is not called ready because a short entry has fitted, until nothing has been refused for a while', async () => {
  const clock = new FakeClock();
  const store = {
    probe: async () => undefined,
    append: async ([{ body }]) => (body === 'short' ? [true] : Promise.reject(new DiskFull('Full'))),
  };
  const groupCommit = new GroupCommit(store, clock, pino({ level: 'silent' }));
  for (const body of ['long', 'short']) await groupCommit.append({ code: 'A', position: 0, at: 0, body });
  expect(await groupCommit.ready()).toMatchObject({ error: { reason: 'disk-full' } });
  await clock.advance(2000);
  expect(await groupCommit.ready()).toEqual({ ok: true });
});

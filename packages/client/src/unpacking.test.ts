import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { unpacking } from './unpacking.ts';

const role = { entrant: 'e1', asking: false };

test('updates that come while the first is being unpacked follow it, in order', async () => {
  const heard = [];
  const take = unpacking((update) => heard.push(update), expect.unreachable);
  take({ gzipped: gzipSync('{"name":"Zoë\'s cup"}').toString('base64'), role });
  take({ tournament: ['rounds', 2] });
  take({ tournament: ['rounds', 3] });
  await expect.poll(() => heard.length).toBe(3);
  take({ tournament: ['rounds', 4] });
  expect(heard).toEqual([
    { tournament: { name: "Zoë's cup" }, role },
    ...[2, 3, 4].map((rounds) => ({ tournament: ['rounds', rounds] })),
  ]);
});

test('one that cannot be unpacked fails the link, and no later patch is applied to nothing', async () => {
  const [hear, fail] = [vi.fn(), vi.fn()];
  const take = unpacking(hear, fail);
  take({ gzipped: btoa('not gzip'), role });
  await expect.poll(() => fail).toHaveBeenCalledOnce();
  take({ tournament: ['rounds', 2] });
  expect(hear).not.toHaveBeenCalled();
});

import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';

async function serveAsset() {
  const webFolder = scratchFolder();
  mkdirSync(join(webFolder, 'assets'));
  for (const file of ['index.html', 'assets/big.js', 'assets/big.js.gz'])
    writeFileSync(join(webFolder, file), Buffer.alloc(8e6));
  const { url } = await serve({ webFolder });
  return { url, webFolder, asset: `${url}/assets/big.js` };
}

const openFiles = () =>
  readdirSync('/proc/self/fd').flatMap((descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`);
    } catch {
      return [];
    }
  });

test.skipIf(!existsSync('/proc/self/fd'))('a cancelled download leaves no file open', async () => {
  const { asset, webFolder } = await serveAsset();
  for (let count = 0; count < 50; count++) (await once(get(asset), 'response'))[0].destroy();
  await expect.poll(() => openFiles().filter((file) => file.startsWith(webFolder))).toEqual([]);
});

test('an asset that a rebuild has deleted is not found, and the server goes on', async () => {
  const { url, asset, webFolder } = await serveAsset();
  rmSync(join(webFolder, 'assets'), { recursive: true });
  const response = await fetch(asset);
  expect([response.status, (await response.json()).error.code]).toEqual([404, 'not-found']);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

test('a malformed address is not found, in the usual form', async () => {
  const response = await fetch(`${(await serveAsset()).url}/assets/%`);
  expect([response.status, (await response.json()).error.code]).toEqual([404, 'not-found']);
});

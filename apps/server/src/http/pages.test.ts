import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { must } from '../testing/table.ts';

async function serveAsset() {
  const webFolder = scratchFolder();
  mkdirSync(join(webFolder, 'assets'));
  for (const file of ['index.html', 'outside.html', 'assets/big.js', 'assets/big.js.gz'])
    writeFileSync(join(webFolder, file), Buffer.alloc(8e6));
  for (const file of ['index.json', 'outside.json']) writeFileSync(join(webFolder, file), '{}');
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

test("a link's preview names the room and the game over the game's picture, and a private room's names nothing", async () => {
  const { url, api } = await serve();
  async function previewOf(room) {
    const { code } = must(
      await api.createRoom({ game: 'deep-sea', name: 'Ana', roomName: 'Ana’s "night" <3', ...room }),
    );
    const page = await (await fetch(`${url}/r/${code}`)).text();
    return Object.fromEntries(
      [...page.matchAll(/og:(title|image)" content="([^"]*)"/g)].map(([, ...pair]) => pair),
    );
  }
  const open = await previewOf({});
  expect(open.title).toBe('Ana’s &#34;night&#34; &#60;3: come and play Deep Sea Adventure on Tableside');
  expect(open.image).toBe(`${url}/pictures/deep-sea.png`);
  expect((await fetch(open.image)).headers.get('content-type')).toBe('image/png');
  expect(await previewOf({ private: true })).toEqual({
    title: 'Come and play a game on Tableside',
    image: `${url}/share.png`,
  });
});

test("a page names the files of its game and its language, and a private room's names no game", async () => {
  const webFolder = scratchFolder();
  const parts = ['home', 'room', 'game dots', 'game deep-sea', 'words de', 'words dots de'];
  const lists = Object.fromEntries(parts.map((part) => [part, [`${part.replaceAll(' ', '_')}.js`]]));
  for (const build of ['index', 'outside']) {
    writeFileSync(join(webFolder, `${build}.html`), '<head></head>');
    writeFileSync(join(webFolder, `${build}.json`), JSON.stringify(lists));
  }
  const { url, api } = await serve({ webFolder });
  const pageOf = async (path) => (await fetch(url + path)).text();
  const filesOf = async (path) => (await pageOf(path)).match(/[\w-]+(?=\.js)/g);
  const roomOf = async (game, isPrivate) =>
    `/r/${must(await api.createRoom({ game, name: 'Ana', private: isPrivate })).code}`;

  const open = await roomOf('dots', false);
  expect(await filesOf('/?lang=constructor')).toEqual(['home']);
  expect(await filesOf(`${open}/tv`)).toEqual(['room', 'game_dots']);
  expect(await filesOf(`${open}?lang=de-CH`)).toEqual(['room', 'words_de', 'game_dots', 'words_dots_de']);
  const secret = await roomOf('dots', true);
  expect(await filesOf(secret)).toEqual(['room']);
  expect(await pageOf(secret)).toBe(await pageOf(await roomOf('deep-sea', true)));
});

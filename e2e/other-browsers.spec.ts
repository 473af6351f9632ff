import { isExample } from '@tableside/games/all';
import { cleanUp, findProgram, must, playUntil, serve, serveGame } from '@tableside/server/testing';
import { layTable } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';
import { inspect } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import type { Browser } from './support/other-browsers/browser.ts';
import { startFirefox } from './support/other-browsers/firefox.ts';
import { startWebKit } from './support/other-browsers/webkit.ts';
import { turnTransparent } from './support/paint.ts';

const [firefox, webkit, xvfb] = [findProgram('firefox'), findProgram('webkit'), findProgram('xvfb')];
const ON = '[aria-disabled="false"]:not([data-settling])';

/** What to click for one move, and whether it is that player's to make. Where all choose at once, it always is. */
const GAMES = {
  'dots-first': { clicks: [`[data-key][data-choice="move"]${ON}`], mine: ({ turn }) => turn === 0 },
  'deep-sea-first': { clicks: [`.prompt [data-choice="move"]${ON}`], mine: ({ turn }) => turn === 0 },
  'dragons-gold-first': {
    clicks: [`.adventurer${ON}`, `[data-put][data-choice="move"]${ON}`],
    mine: ({ turn, step }) => turn === 0 && step === 'place',
  },
  'aloft-pair': { clicks: [`[data-hand] button${ON}`, `[data-put][data-choice="move"]${ON}`] },
};

/** A real click on the first thing that matches, after any scene that stands in its way. */
async function click(browser: Browser, selector: string): Promise<void> {
  for (let scene = true; scene;) {
    const find = `(() => {
      const scene = !!document.querySelector('[data-scene]');
      const box = document.querySelector(scene ? '.prompt ${ON}' : '${selector}')?.getBoundingClientRect();
      return box && { scene, x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    })()`;
    let spot;
    await expect.poll(async () => (spot = await browser.evaluate(find)), { message: selector }).toBeTruthy();
    const actions = [
      { type: 'pointerMove', x: spot.x, y: spot.y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
      { type: 'pause', duration: 550 },
    ];
    await browser.perform([{ type: 'pointer', id: 'mouse', actions }]);
    ({ scene } = spot);
  }
}

test.afterEach(cleanUp);

for (const [name, start] of Object.entries({
  Firefox: firefox && (() => startFirefox(firefox)),
  WebKit: webkit && xvfb && (() => startWebKit(webkit, xvfb)),
})) {
  test(`${name} opens every game, fits it in the window, and makes moves`, { tag: '@busy' }, async () => {
    test.skip(!start, `${name} is not installed`);
    const [lean, withExample] = [await serve(), await serveGame('aloft')];
    const browser = await start();
    for (const [position, { clicks, mine }] of Object.entries(GAMES)) {
      const server = isExample(POSITIONS[position].game) ? withExample : lean;
      const { code, tokens, players } = await layTable(server, POSITIONS[position]);
      await browser.open(server.url);
      await browser.evaluate(
        `localStorage.setItem('tableside:rooms', '${JSON.stringify({ [code]: { token: tokens[0] } })}')`,
      );
      await browser.open(`${server.url}/r/${code}`);
      await browser.evaluate(`(${turnTransparent})()`);
      await expect.poll(() => browser.evaluate(`document.title`)).toContain('Your turn');
      await expect
        .poll(() => browser.evaluate(`(${inspect})({ target: 36, players: ${players.length} })`), {
          message: position,
        })
        .toEqual([]);
      await browser.evaluate(
        `(window.errors = [], addEventListener('error', ({ message }) => errors.push(message)))`,
      );
      for (let count = 0; count < 3; count++) {
        const { phase } = players[0].snapshot;
        const { view } = players[1].snapshot;
        if (!mine && !view.pick)
          must(await players[1].move({ type: 'send', weight: view.hand[0], balloon: 0 }));
        for (const selector of clicks) await click(browser, selector);
        await expect.poll(() => players[0].snapshot.phase, { message: position }).toBeGreaterThan(phase);
        await Promise.all(players.map((player) => player.sync()));
        await playUntil(players, (now) => mine?.(now.view) ?? true);
      }
      expect(await browser.evaluate('window.errors')).toEqual([]);
    }
  });
}

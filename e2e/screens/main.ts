// Writes a contact sheet of each screen: every window side by side, in light and in dark.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { cleanUp } from '@tableside/server/testing';
import { launchOptions } from '../support/chromium.ts';
import { resize } from './open.ts';
import { openScreen, SCREENS } from './screens.ts';
import { TELEVISIONS, WINDOWS } from './windows.ts';

const SHEET_WIDTH = 2800;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    theme: { type: 'string', multiple: true, default: ['light', 'dark'] },
    lang: { type: 'string', default: 'en' },
  },
});
const FOLDER = join(import.meta.dirname, '../../screens', values.lang === 'en' ? '' : values.lang);
const names = Object.keys(SCREENS).filter((name) => new RegExp(positionals.join('|')).test(name));
if (names.length === 0) console.error(`No screen matches. They are:\n${Object.keys(SCREENS).join('\n')}`);
if (names.length === 0 || !launchOptions.executablePath) process.exit(1);

const browser = await chromium.launch(launchOptions);
mkdirSync(join(FOLDER, 'windows'), { recursive: true });

async function photograph(name: string): Promise<Record<string, string[]>> {
  const { tv } = SCREENS[name];
  const page = await browser.newPage({ viewport: WINDOWS.laptop, reducedMotion: 'reduce' });
  page.on('pageerror', (error) => console.error(name, error));
  await openScreen(page, name, values.lang);
  await page.mouse.move(0, 0);
  const figures = Object.fromEntries(values.theme.map((theme) => [theme, []]));
  for (const [label, window] of Object.entries(tv ? TELEVISIONS : WINDOWS)) {
    for (const colorScheme of values.theme) {
      await page.emulateMedia({ colorScheme });
      await resize(page, window);
      const size = `${window.width}x${window.height}`;
      const picture = await page.screenshot();
      writeFileSync(join(FOLDER, 'windows', `${name}-${colorScheme}-${size}.png`), picture);
      const caption = `<figcaption>${name}: ${label}, ${size}</figcaption>`;
      const source = `data:image/png;base64,${picture.toString('base64')}`;
      // The largest windows are shown at two thirds, so that the smallest can be read beside them.
      const shrunk = window.width > 1400 ? ' width="1280"' : '';
      figures[colorScheme].push(
        `<figure style="margin:8px">${caption}<img src="${source}"${shrunk}></figure>`,
      );
    }
  }
  await page.close();
  await cleanUp();
  return figures;
}

const sheet = await browser.newPage({ viewport: { width: SHEET_WIDTH, height: 100 } });
for (const name of names) {
  for (const [theme, figures] of Object.entries(await photograph(name))) {
    const style = 'display:flex;flex-wrap:wrap;background:#777;color:#fff;font:20px sans-serif';
    await sheet.setContent(`<body style="${style}">${figures.join('')}`);
    await sheet.screenshot({ path: join(FOLDER, `${name}-${theme}.png`), fullPage: true });
  }
  console.log(name);
}
await browser.close();
console.log(`The sheets are in ${FOLDER}`);

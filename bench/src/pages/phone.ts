// The browser in which pages are measured.
import { findProgram } from '@tableside/server/testing';
import { chromium, type Browser, type BrowserContext, type Page } from 'playwright-core';

/** A slow phone's processor, as a multiple of this machine's time. */
export const SLOWED = 4;

export async function withBrowser<T>(use: (browser: Browser) => Promise<T>): Promise<T> {
  const executablePath = findProgram('chromium');
  if (!executablePath) throw new Error('Measuring pages needs Chromium. Install it, or set CHROMIUM_PATH.');
  const args = ['--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND', '--disable-gpu'];
  const browser = await chromium.launch({ executablePath, args });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/** One with an empty cache. */
export const newPhone = (browser: Browser): Promise<BrowserContext> =>
  browser.newContext({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

export async function newTab(phone: BrowserContext, slowed: number): Promise<Page> {
  const page = await phone.newPage();
  // The loader of TypeScript wraps named functions in this, and some of them are sent to the page.
  await page.addInitScript('globalThis.__name = (named) => named');
  await (await phone.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowed });
  return page;
}

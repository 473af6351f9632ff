// The browser in which pages are measured.
import { findProgram } from '@tableside/server/testing';
import { chromium, type Browser, type BrowserContext, type Page } from 'playwright-core';

/** A slow phone's processor, as a multiple of this machine's time. */
export const SLOWED = 4;

export interface Seat {
  code: string;
  token: string;
}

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

/** One with an empty cache, which may hold a seat at the server with this address. */
export function newPhone(browser: Browser, origin: string, seat?: Seat): Promise<BrowserContext> {
  const rooms = JSON.stringify(seat ? { [seat.code]: { token: seat.token } } : {});
  return browser.newContext({
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    isMobile: true,
    storageState: {
      cookies: [],
      origins: [{ origin, localStorage: [{ name: 'tableside:rooms', value: rooms }] }],
    },
  });
}

export async function newTab(phone: BrowserContext, slowed: number): Promise<Page> {
  const page = await phone.newPage();
  // The loader of TypeScript wraps named functions in this, and some of them are sent to the page.
  await page.addInitScript('globalThis.__name = (named) => named');
  await (await phone.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowed });
  return page;
}

import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { cleanUp, type ServerProcess } from '@tableside/server/testing';

const LAPTOP = { viewport: { width: 1024, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The server under a plain-HTTP name that is not localhost. */
export const site = (server: Pick<ServerProcess, 'port'>): string => `http://table.test:${server.port}`;

export type Visit = (url?: string, options?: BrowserContextOptions) => Promise<Page>;

/** `visit` opens a page in a browser context of its own. Any script error or policy violation fails the test. */
export const test = base.extend<{ visit: Visit }>({
  async visit({ browser }, use) {
    const faults: string[] = [];
    await use(async (url, options) => {
      const context = await browser.newContext({ ...LAPTOP, reducedMotion: 'reduce', ...options });
      context.on('weberror', (error) => faults.push(error.error().stack ?? ''));
      context.on(
        'console',
        (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
      );
      const page = await context.newPage();
      if (url) await page.goto(url);
      return page;
    });
    for (const context of browser.contexts()) await context.close();
    await cleanUp();
    expect(faults).toEqual([]);
  },
});

/** Opens a room in a browser that already holds this token. */
export async function sitAs(page: Page, base: string, code: string, token: string): Promise<Page> {
  await page.addInitScript(
    (rooms) => localStorage.getItem('tableside:rooms') ?? localStorage.setItem('tableside:rooms', rooms),
    JSON.stringify({ [code]: { token } }),
  );
  await page.goto(`${base}/r/${code}`);
  await expect(prompt(page)).toBeVisible();
  return page;
}

export const prompt = (page: Page) => page.locator('[data-prompt]');
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const choices = (page: Page) => page.locator('[data-choice][aria-disabled="false"]');

/** Nothing scrolls on a laptop, and nothing scrolls sideways or spills out of the board anywhere. */
export async function expectToFit(page: Page): Promise<void> {
  const spill = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const board = document.querySelector('.board')?.getBoundingClientRect();
    const parts = [...document.querySelectorAll('.board :is(li, section, button)')];
    const below = Math.max(
      0,
      ...parts.map((part) => Math.floor(part.getBoundingClientRect().bottom - (board?.bottom ?? 0))),
    );
    return { scroll: innerWidth < 800 ? 0 : scrollHeight - innerHeight, below, width: scrollWidth };
  });
  expect(spill).toEqual({ scroll: 0, below: 0, width: page.viewportSize()!.width });
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    ),
  ).toEqual([]);
}

export { expect };

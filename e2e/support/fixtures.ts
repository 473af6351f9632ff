import { expect, test as base, type BrowserContextOptions, type Locator, type Page } from '@playwright/test';
import { cleanUp } from '@tableside/server/testing';
import { remembering } from '../screens/open.ts';
import { accessibilityFaults } from './accessibility.ts';
import { layoutFaults } from './audit.ts';
import { leaveUnpainted } from './paint.ts';

export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export type Visit = (url?: string, options?: BrowserContextOptions) => Promise<Page>;

/** `visit` opens a page in a browser context of its own. Any script error, Svelte warning or policy violation fails the test. */
export const test = base.extend<{ visit: Visit }>({
  async visit({ browser, headless }, use) {
    const faults: string[] = [];
    await use(async (url, options) => {
      const context = await browser.newContext({ ...LAPTOP, reducedMotion: 'reduce', ...options });
      if (headless) await leaveUnpainted(context);
      context.on('weberror', (error) => faults.push(error.error().stack ?? ''));
      context.on(
        'console',
        (message) =>
          /Content Security Policy|svelte\.dev\/e\//i.test(message.text()) && faults.push(message.text()),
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
  await remembering(page, { rooms: { [code]: { token } } });
  await page.goto(`${base}/r/${code}`);
  await expect(prompt(page)).toBeVisible();
  await expect(page.locator('[data-connection="connecting"]')).toHaveCount(0);
  return page;
}

/** The token that a browser holds for a room. */
export const tokenIn = (page: Page, code: string): Promise<string> =>
  page.evaluate((room) => JSON.parse(localStorage.getItem('tableside:rooms'))[room].token, code);

export const prompt = (page: Page) => page.locator('[data-prompt]');
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const moves = (page: Page) => page.locator('[data-choice="move"][aria-disabled="false"]');
export const choices = (page: Page) => page.locator('main [data-choice][aria-disabled="false"]');
export const scene = (page: Page) => page.locator('[data-scene]');
export const results = (page: Page) => page.getByRole('region', { name: 'Results' });

export const log = (page: Page) => page.getByRole('group', { name: 'What happened' });
export const nameBox = (page: Page) => page.getByRole('textbox', { name: 'Your name' });
/** The viewer's own row in a list of people. */
export const own = (page: Page) =>
  page.getByRole('listitem').filter({ has: page.getByText('you', { exact: true }) });

export async function giveName(page: Page, name: string): Promise<void> {
  await nameBox(page).fill(name);
  await nameBox(page).press('Enter');
}

/** Presses buttons one after another, none of them as the second half of a double press. */
export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await enter(button(page, name).last());
}

/** Reaches a control by keyboard and presses it. Enter straight after Enter would count as one double press. */
export async function enter(control: Locator): Promise<void> {
  // As a click does, since the news that turns it on may still be on its way to the page.
  await expect(control).toBeEnabled();
  await control.page().keyboard.press('Tab');
  await control.press('Enter');
}

/** A forced press skips Playwright's own waiting, and a choice that has just appeared takes no pointer. */
export async function settled(choice: Locator): Promise<Locator> {
  await expect(choice).not.toHaveAttribute('data-settling');
  return choice;
}

/** Waits until the next press is no longer the second half of the last. */
export const afresh = (page: Page) => page.waitForTimeout(550);

/** Puts away any scene, until the page shows this. */
export async function continueTo(wanted: Locator): Promise<void> {
  const carryOn = button(wanted.page(), 'Continue');
  await expect(async () => {
    await carryOn.evaluateAll(([shown]) => shown?.click());
    await expect(wanted).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [50], timeout: 20_000 });
}

/** The moves that a page sends from now on. Call it before the page connects. */
export function movesSentBy(page: Page): unknown[] {
  const sent = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const command = JSON.parse(/\["command",(.*)\]$/.exec(String(payload))?.[1] ?? '{}');
      if (command.type === 'move') sent.push(command.move);
    }),
  );
  return sent;
}

/** The page does not scroll, and all that matters is in sight and large enough. */
export async function expectToFit(page: Page, players = 0): Promise<void> {
  await expect.poll(() => layoutFaults(page, { target: 44, players })).toEqual([]);
}

export async function expectAccessible(page: Page): Promise<void> {
  expect(await accessibilityFaults(page)).toEqual([]);
}

export { expect };
export { site } from '../screens/open.ts';

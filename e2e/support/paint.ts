// Without a graphics card, painting is two fifths of what a page costs, and no test looks at pixels. A transparent page
// is laid out, animated and pressed like any other, and the browser does not paint it.
import type { BrowserContext, Page } from '@playwright/test';

/** Runs in the page. */
export const turnTransparent = () => void (document.documentElement.style.opacity = '0');

export async function leaveUnpainted(context: BrowserContext): Promise<void> {
  await context.addInitScript(`addEventListener('DOMContentLoaded', ${turnTransparent})`);
}

/** For a check that asks what can be seen. */
export async function whilePainted<Found>(page: Page, check: () => Promise<Found>): Promise<Found> {
  const before = await page.evaluate(() => document.documentElement.style.removeProperty('opacity'));
  const found = await check();
  await page.evaluate((opacity) => (document.documentElement.style.opacity = opacity), before);
  return found;
}

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { whilePainted } from './paint.ts';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** The rules whose outcome can change with the theme, or with what a smaller window folds away. */
export const RULES_OF_LOOKS = [
  'color-contrast',
  'link-in-text-block',
  'button-name',
  'link-name',
  'label',
  'select-name',
  'role-img-alt',
  'scrollable-region-focusable',
  'aria-hidden-focus',
  'page-has-heading-one',
  'heading-order',
  'empty-heading',
  'empty-table-header',
];

/** What axe finds wrong with a page, by all its rules or only by these. */
export async function accessibilityFaults(page: Page, runOnly?: string[]): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return whilePainted(page, () =>
    page.evaluate(
      async (options) => {
        const { violations } = await window.axe.run(options);
        return violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
        );
      },
      { resultTypes: ['violations'], preload: false, ...(runOnly && { runOnly }) },
    ),
  );
}

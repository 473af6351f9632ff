import { afresh, button, expect, openPosition, press, test } from '@tableside/e2e';
import { serve } from '@tableside/server/testing';
import { positions } from './positions.ts';

// In this position the player was dealt 2, 7 and 18, and has added 1, 3, 9, 10 and 12.
const WARM = { ...positions.warm, names: undefined, hints: false };
const strip = (page, name) => page.getByRole('img', { name: new RegExp(`^What .*${name}`) });

test('the strips and the pad say in words all that they show', async ({ visit }) => {
  const page = await visit();
  await openPosition(page, await serve(), WARM);
  await expect(strip(page, 'Cleo')).toHaveAccessibleName(
    /certain: 2 and 9\. one of two: 3 and 5\. warm: 1, 4, 8,? and 10\. cold: 12 and 16\./,
  );
  await expect(strip(page, 'about you')).toHaveAccessibleName(/certain: 2\. warm: 1 and 3\./);
  await expect(page.locator('[data-key="8"]')).toHaveAccessibleName('Add 8, warm, gives away your 7');
  await expect(page.locator('[data-key="14"]')).toHaveAccessibleName('Add 14, cold');
  await page.locator('[data-key="8"]').focus();
  await expect(strip(page, 'if you added 8')).toHaveAccessibleName(/certain: 2 and 7\./);
});

test('pencil notes show on the strip, and outlast a reload', async ({ visit }) => {
  const page = await visit();
  await openPosition(page, await serve(), WARM);
  await press(page, 'Pencil notes');
  const notes = page.getByRole('dialog').getByRole('region', { name: 'Ben' });
  await afresh(page);
  for (const number of [14, 15, 15]) await button(notes, new RegExp(`^${number}:`)).click();
  await page.reload();
  await expect(strip(page, 'Ben')).toHaveAccessibleName(/pencilled in: 14\. crossed out: 15\./);
});

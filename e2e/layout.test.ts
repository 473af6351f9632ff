import { serve } from '@tableside/server/testing';
import { layoutFaults } from './audit.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { openPosition, resize } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';
import { IN_BETWEEN, TELEVISIONS, WINDOWS } from './screens/windows.ts';

for (const [name, position] of Object.entries(POSITIONS)) {
  test(`${name} fits every window, and has no accessibility fault`, async ({ visit }) => {
    const page = await visit();
    await openPosition(page, await serve(), position);
    const windows = position.page === 'tv' ? TELEVISIONS : { ...WINDOWS, ...IN_BETWEEN };
    const faults = [];
    for (const { target, ...size } of Object.values(windows)) {
      await resize(page, size);
      const found = await layoutFaults(page, { target, players: position.until ? position.seats : 0 });
      faults.push(...found.map((fault) => `${size.width}x${size.height} ${fault}`));
    }
    expect(faults).toEqual([]);

    for (const [colorScheme, window] of [
      ['light', WINDOWS.laptop],
      ['dark', position.page === 'tv' ? TELEVISIONS.television : WINDOWS.phone],
    ]) {
      await page.emulateMedia({ colorScheme });
      await resize(page, window);
      await expectAccessible(page);
    }
  });
}

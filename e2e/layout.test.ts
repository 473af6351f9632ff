import { serve } from '@tableside/server/testing';
import { layoutFaults } from './audit.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { resize } from './screens/open.ts';
import { SCREENS } from './screens/screens.ts';
import { IN_BETWEEN, TELEVISIONS, WINDOWS } from './screens/windows.ts';

for (const [name, { open, tv, players }] of Object.entries(SCREENS)) {
  test(`${name} fits every window, and has no accessibility fault`, async ({ visit }) => {
    const page = await visit();
    await open(page, await serve());
    const windows = tv ? TELEVISIONS : { ...WINDOWS, ...IN_BETWEEN };
    const faults = [];
    for (const { target, ...size } of Object.values(windows)) {
      await resize(page, size);
      const found = await layoutFaults(page, { target, players });
      faults.push(...found.map((fault) => `${size.width}x${size.height} ${fault}`));
    }
    expect(faults).toEqual([]);

    for (const [colorScheme, window] of [
      ['light', WINDOWS.laptop],
      ['dark', tv ? TELEVISIONS.television : WINDOWS.phone],
    ]) {
      await page.emulateMedia({ colorScheme });
      await resize(page, window);
      await expectAccessible(page);
    }
  });
}

import type { Page } from '@playwright/test';
import { Api } from '@tableside/client';
import { connect, must, playOne, playUntil, serve, startTable } from '@tableside/server/testing';
import {
  button,
  continueTo,
  expect,
  expectAccessible,
  expectToFit,
  moves,
  PHONE,
  prompt,
  sitAs,
  site,
  test,
} from './support/fixtures.ts';

/** The layout tests have these pages on a light laptop and a dark phone. */
const LOOKS = [{ colorScheme: 'dark' }, { ...PHONE, colorScheme: 'light' }];

/** These pages may scroll down, but never sideways. */
async function expectSound(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
  await expectAccessible(page);
}

for (const look of LOOKS) {
  const name = `${look.colorScheme} ${look.isMobile ? 'phone' : 'laptop'}`;

  test(`the shell fits and has no accessibility fault on a ${name}`, async ({ visit }) => {
    const server = await serve();
    const page = await visit(site(server), look);
    await expect(page.getByRole('heading', { name: 'Pull up a chair.' })).toBeVisible();
    await expectSound(page);
    for (const opener of ['Language, sound and display', 'Create a room']) {
      await button(page, opener).first().click();
      await expectSound(page);
      await page.keyboard.press('Escape');
    }
    await page.goto(`${site(server)}/r/CCCCCC`);
    await expect(page.getByRole('heading', { name: 'No such room' })).toBeVisible();
    await expectSound(page);
  });
}

test('odd names get distinct seats, stay plain text, and the layout holds', async ({ visit }) => {
  const server = await serve();
  const api = new Api(server.url);
  for (const [game, seats] of [
    ['dots', 4],
    ['deep-sea', 6],
    ['dragons-gold', 6],
  ]) {
    const { code, token } = must(await api.createRoom({ game, name: 'W'.repeat(24) }));
    for (const name of [
      '<img src=x onerror=f()>',
      'مريم عبد الله الطويلة',
      '👨‍👩‍👧‍👦'.repeat(24),
      'Sam',
      'sam ',
    ].slice(0, seats - 1))
      must(await api.join(code, { name }));
    const pages = [await visit(`${site(server)}/r/${code}`), await visit(`${site(server)}/r/${code}`, PHONE)];
    for (const started of [false, true]) {
      if (started) must(await (await connect(server.url, code, token)).send({ type: 'start' }));
      for (const page of pages) {
        await expect(page.locator(started ? '.ground' : 'main')).toContainText('<img src=x onerror=f()>');
        await expect(page.locator('main img')).toHaveCount(0);
        await expectToFit(page, started ? seats : 0);
      }
    }
    await pages[0].getByLabel('Your name').fill('a'.repeat(500));
    await button(pages[0], 'Join').click();
    await expect(pages[0].getByRole('alert')).toContainText('at most 24');
    for (const page of pages) await page.close();
  }
});

test('without colour, every dot, player, chip and stone has an outline of its own', async ({ visit }) => {
  const server = await serve();
  const outlines = (page, selector) =>
    page
      .locator(selector)
      .evaluateAll(
        (pieces) => new Set(pieces.map((piece) => piece.querySelector('path').getAttribute('d'))).size,
      );
  // An animal that has not been drawn has no size.
  const animals = (page) =>
    page
      .locator('.plate [data-mark] use')
      .evaluateAll((marks) => new Set(marks.flatMap((mark) => mark.getBBox().width || [])).size);
  const open = async (game, seats, until = () => true) => {
    const { code, tokens, players } = await startTable(server.url, game, seats);
    await playUntil(players, until);
    const page = await sitAs(await visit(), site(server), code, tokens[0]);
    await continueTo(page.locator('.dot, .item, .palette').first());
    return page;
  };
  expect(await outlines(await open('dots', 4), '.dot')).toBe(2);
  const sea = await open('deep-sea', 6);
  expect(await outlines(sea, '.item')).toBe(4);
  await expect.poll(() => animals(sea)).toBe(6);
  expect(await outlines(await open('dragons-gold', 3, ({ view }) => view.market), '.palette button')).toBe(9);
});

for (const [game, seats] of [
  ['dots', 4],
  ['deep-sea', 2],
  ['dragons-gold', 3],
]) {
  test(`at ${game} by keyboard, each event is said once and focus is kept`, async ({ visit }) => {
    const server = await serve();
    const { code, tokens, players } = await startTable(server.url, game, seats);
    const myTurn = ({ view }) => view.turn === 0 && !view.theft;
    await playUntil(players, myTurn);
    const page = await sitAs(await visit(), site(server), code, tokens[0]);
    const logged = () =>
      page.getByRole('group', { name: 'What happened' }).getByRole('listitem').allInnerTexts();
    const already = (await logged()).length;
    await page.locator('[data-announcer]').evaluate((region) => {
      window.said = [];
      new MutationObserver((changes) =>
        window.said.push(
          ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)),
        ),
      ).observe(region, { childList: true });
    });

    for (let turn = 0; turn < 3; turn++) {
      const { phase } = players[0].snapshot;
      while (players[0].snapshot.phase === phase) {
        const next = moves(page)
          .or(button(page, 'Continue'))
          .or(page.locator('.adventurer[aria-disabled="false"]'));
        await expect(next.first()).toBeVisible();
        const target = page.locator(':focus').and((await moves(page).count()) > 0 ? moves(page) : next);
        // Focus stays on Continue from one scene to the next, where Enter straight after Enter would be one double press.
        for (let tabs = 0; tabs === 0 || (await target.count()) === 0; tabs++) {
          expect(tabs).toBeLessThan(80);
          await page.keyboard.press('Tab');
        }
        await page.keyboard.press('Enter');
        await expect(page.getByText('Sending…')).toBeHidden();
        await players[0].sync();
      }
      await Promise.all(players.map((player) => player.until((snapshot) => snapshot.phase > phase)));
      await playUntil(players, myTurn);
      await expect(page.locator('.prompt.mine')).toBeVisible();
      await expect(prompt(page)).toBeFocused();
    }
    const events = async () =>
      (await page.evaluate(() => window.said)).filter(
        (words) => words && !/^Your |^Take a|^Put an|^Share out|^Take one/.test(words),
      );
    await expect
      .poll(
        async () =>
          JSON.stringify(await events()) ===
          JSON.stringify((await logged()).slice(already).filter((words) => !/^Your /.test(words))),
      )
      .toBe(true);
    expect((await events()).length).toBeGreaterThanOrEqual(3);
  });
}

test('after a reload the turn is seen to arrive, and a tap brings no backlog of sounds', async ({
  visit,
}) => {
  const server = await serve();
  const { code, tokens, players } = await startTable(server.url);
  await playUntil(players, ({ view }) => view.turn === 1);
  const page = await visit();
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.notes = 0;
    AudioScheduledSourceNode.prototype.start = function (...args) {
      window.notes += 1;
      start.apply(this, args);
    };
  });
  await sitAs(page, site(server), code, tokens[0]);
  await playUntil(players, ({ view }) => view.turn === 0);
  await expect(page).toHaveTitle(/Your turn/);
  await expect(page.locator('.prompt.mine')).toBeVisible();
  await prompt(page).click();
  expect(await page.evaluate(() => window.notes)).toBe(0);

  const notesAfterChat = async () => {
    must(await players[1].send({ type: 'chat', text: 'ping' }));
    return page.evaluate(() => window.notes);
  };
  await expect.poll(notesAfterChat).toBeGreaterThan(0);
  await button(page, 'Turn sound off').click();
  await page.reload();
  await prompt(page).click();
  await playOne(players);
  await expect(prompt(page)).toContainText('is choosing');
  expect(await notesAfterChat()).toBe(0);
});

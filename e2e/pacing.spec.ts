import type { Page } from '@playwright/test';
import { must, playOne, playUntil, serve } from '@tableside/server/testing';
import {
  afresh,
  button,
  expect,
  expectToFit,
  PHONE,
  prompt,
  results,
  scene,
  site,
  sitAs,
  test,
} from './support/fixtures.ts';
import { openPosition } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';

const MOTION = { reducedMotion: 'no-preference' };
const logOf = (page: Page) => page.getByRole('group', { name: 'What happened' });

/** Notes what the page shows each time that it changes. */
async function film(page: Page) {
  await page.evaluate(() => {
    const text = (selector) => document.querySelector(selector)?.textContent.trim() ?? '';
    window.frames_ = [];
    new MutationObserver(() =>
      window.frames_.push({
        prompt: text('[data-prompt]'),
        depth: text('[data-player="0"] .carried .tag'),
        log: text('aside li:last-child'),
        said: text('[data-announcer]'),
        rolling: !!document.querySelector('.tumbling'),
        live: !!document.querySelector('[data-choice="move"][aria-disabled="false"]'),
        scene: !!document.querySelector('[data-scene]'),
      }),
    ).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  });
  return () => page.evaluate(() => window.frames_);
}

test('a diver is asked about a chip only on reaching it, and nothing tells of the swim sooner', async ({
  visit,
}) => {
  const page = await visit(undefined, MOTION);
  const { players } = await openPosition(page, await serve(), POSITIONS['deep-sea-first']);
  const frames = await film(page);
  await button(page, 'Dive').click();
  await expect(prompt(page)).toHaveText(/Take a level/);
  const arrived = `↓ ${players[0].snapshot.view.divers[0].depth}`;
  const filmed = await frames();
  const underWay = filmed
    .slice(filmed.findIndex(({ rolling }) => rolling))
    .filter(({ depth }) => depth !== arrived);
  expect(new Set(underWay.map(({ depth }) => depth)).size).toBeGreaterThan(1);
  expect(
    underWay.filter(({ live, ...words }) => live || /Take a|You swam/.test(JSON.stringify(words))),
  ).toEqual([]);
  expect(filmed.filter(({ rolling, log }) => rolling && log.startsWith('You rolled'))).toEqual([]);
});

test('the winners are announced after the last dice and the last round’s end, and the log stays', async ({
  visit,
}) => {
  const page = await visit(undefined, MOTION);
  const until = ({ round, step, divers }) =>
    round === 3 &&
    step === 'roll' &&
    divers
      .filter(({ home }) => !home)
      .every(({ depth, heading }, index) => index === 0 && depth === 1 && heading === 'up');
  const { players } = await openPosition(page, await serve(), {
    game: 'deep-sea',
    seats: 2,
    play: 'easy',
    until,
  });
  const frames = await film(page);
  await playUntil(players, ({ winners }) => winners);
  await expect(results(page)).toBeVisible();
  const filmed = await frames();
  const verdict = filmed.findIndex(({ prompt, said }) => /wins?!/.test(prompt + said));
  const [rolled, shown] = [
    filmed.findLastIndex(({ rolling }) => rolling),
    filmed.findLastIndex((frame) => frame.scene),
  ];
  expect([0 <= rolled, rolled < shown, shown < verdict]).toEqual([true, true, true]);
  await expect(logOf(page)).toContainText('Round 3 is over');
  await button(page, 'Final board').click();
  await expect(page.getByRole('img', { name: /The path from the top/ })).toBeVisible();
  await button(page, 'Results').click();
  await expect(results(page)).toBeVisible();
});

for (const [cause, bring] of [
  [
    'the turn clock is running',
    async (_, host) => must(await host.send({ type: 'configure', turnSeconds: 30 })),
  ],
  [
    'the tab is hidden',
    (page) => page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true })),
  ],
]) {
  test(`nothing is acted out while ${cause}`, async ({ visit }) => {
    const page = await visit(undefined, MOTION);
    const { players } = await openPosition(page, await serve(), POSITIONS['deep-sea-first']);
    await bring(page, players[0]);
    const frames = await film(page);
    await playOne(players);
    await expect(prompt(page)).toHaveText(/Take a level/);
    expect((await frames()).filter(({ rolling }) => rolling)).toEqual([]);
  });
}

test('a tap on the board hurries the queue, and is no move', async ({ visit }) => {
  const page = await visit(undefined, MOTION);
  const { players } = await openPosition(page, await serve(), POSITIONS['deep-sea-first']);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await playOne(players);
  await expect(page.locator('.tumbling').first()).toBeVisible();
  await page.mouse.click(600, 400);
  await expect(prompt(page)).toHaveText(/Take a level/);
});

for (const [name, title] of [
  ['dots-game-end', /won game 3/],
  ['deep-sea-round-end', /Round 2/],
  ['dragons-gold-deal', /Deal!/],
  ['dragons-gold-loss', /treasure is lost/],
]) {
  test(`the scene of ${name} outlasts a reload, gives way to play, and opens again`, async ({ visit }) => {
    const page = await visit(undefined, PHONE);
    const { players } = await openPosition(page, await serve(), POSITIONS[name]);
    await page.reload();
    await expect(scene(page)).toContainText(title);
    const promises = players[0].snapshot.view.turn === 0 ? 'Your turn is next' : 'Play goes on';
    await expect(prompt(page)).toContainText(promises);
    await playOne(players);
    while (await scene(page).isVisible()) {
      await page.waitForTimeout(1500);
      if (await scene(page).isVisible()) await playOne(players);
    }
    await page.getByRole('button', { name: 'Log and chat' }).tap();
    await logOf(page)
      .getByRole('listitem')
      .filter({ hasText: name.endsWith('loss') ? /Time ran out/ : title })
      .last()
      .getByRole('button')
      .tap();
    await expect(scene(page)).toContainText(title);
    await expectToFit(page, players.length);
    await afresh(page);
    await button(page, 'Continue').tap();
    await expect(scene(page)).toBeHidden();
  });
}

test('alone against bots, a scene waits for Continue', async ({ visit }) => {
  const page = await visit();
  await page.clock.install();
  const position = POSITIONS['deep-sea-round-end'];
  const until = (view, cues) => view.turn !== 0 && position.until(view, cues);
  const { players } = await openPosition(page, await serve(), { ...position, until });
  for (const player of players.slice(1)) must(await player.send({ type: 'stand' }));
  await players[0].until(({ view }) => view.turn === 0);
  await expect(page).toHaveTitle(/Your turn/);
  await page.clock.runFor(10_000);
  await expect(prompt(page)).toContainText('Continue when you are ready.');
  await expect(scene(page)).toContainText('Round 2');
  await button(page, 'Continue').click();
  await expect(button(page, 'Dive')).toBeVisible();
});

test('a scene that was put away does not come back at a reload', async ({ visit }) => {
  const page = await visit();
  await openPosition(page, await serve(), POSITIONS['deep-sea-round-end']);
  await button(page, 'Continue').click();
  await page.reload();
  await expect(page.getByText('Round 3 of 3')).toBeVisible();
  await expect(scene(page)).toBeHidden();
  await button(page, 'Show this again').first().click();
  await expect(scene(page)).toContainText('Round 1');
  await button(page, 'Continue').click();
  await page.reload();
  await expect(page.getByText('Round 3 of 3')).toBeVisible();
  await expect(scene(page)).toBeHidden();
});

for (const name of ['dots-turn', 'dots-game-end', 'deep-sea-round-end', 'dragons-gold-deal', 'dots-finale'])
  test(`the television at ${name} asks for no press`, async ({ visit }) => {
    const page = await visit();
    await openPosition(page, await serve(), { ...POSITIONS[name], page: 'tv' });
    await expect(page.locator('main')).not.toContainText(/\b(press|tap|click|continue)/i, {
      useInnerText: true,
    });
    await expect(page.locator('.prompt, .next').getByRole('button')).toHaveCount(0);
  });

test('a scene that was on show is there after a reload, even if play went on meanwhile', async ({
  visit,
}) => {
  const page = await visit();
  const { players } = await openPosition(page, await serve(), POSITIONS['dots-game-end']);
  await playOne(players);
  await page.reload();
  await expect(scene(page)).toContainText('won game 3');
  await button(page, 'Continue').click();
  await page.reload();
  await expect(page.getByText('Game 4 of 10')).toBeVisible();
  await expect(scene(page)).toBeHidden();
});

for (const name of ['dots-turn', 'deep-sea-roll', 'dragons-gold-first']) {
  test(`with motion on, ${name} is acted out move by move and arrives where a fresh page does`, async ({
    visit,
  }) => {
    const server = await serve();
    const page = await visit(undefined, MOTION);
    const { players, code, tokens } = await openPosition(page, server, POSITIONS[name]);
    for (let count = 0; count < 30 && !players[0].snapshot.winners; count++) {
      await playOne(players);
      await page.waitForTimeout(250);
    }
    const fresh = await sitAs(await visit(), site(server), code, tokens[0]);
    const board = (each: Page) => each.locator('.ground').ariaSnapshot();
    await expect.poll(async () => (await board(page)) === (await board(fresh))).toBe(true);
  });
}

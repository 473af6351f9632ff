// The page as a part of a browser: its tabs, its translator, its zoom, its colours and its address bar.
import { readdirSync, readFileSync } from 'node:fs';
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
  site,
  sitAs,
  test,
} from './support/fixtures.ts';
import { forget, NEWER_THAN_TARGET } from './support/oldest-browsers.ts';
import { layTable, openPosition, remembering, resize } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';
import { WINDOWS } from './screens/windows.ts';

test('on a phone, a match starts in sight from a scrolled lobby, and so does the way out of a stall', async ({
  visit,
}) => {
  const page = await visit(undefined, PHONE);
  const { players } = await openPosition(page, await serve(), POSITIONS['dots-lobby']);
  await page.getByRole('region', { name: 'How to play' }).scrollIntoViewIfNeeded();
  await button(page, 'Start the game').tap();
  await expectToFit(page, 4);
  players[1].close();
  await expect(button(page, 'Let a bot cover')).toBeVisible();
  await expectToFit(page, 4);
});

for (const name of ['deep-sea-first', 'deep-sea-spectator'])
  test(`on a phone at ${name}, the line that says what just happened stays beside a hint or the coach`, async ({
    visit,
  }) => {
    const page = await visit(undefined, PHONE);
    await openPosition(page, await serve(), POSITIONS[name]);
    await expect(page.getByRole('note').or(page.locator('[data-glance]'))).toBeInViewport();
    const latest = await page.locator('[aria-label="What happened"] li').last().textContent();
    await expect(page.getByText(latest.trim()).filter({ visible: true })).toBeInViewport({ ratio: 1 });
  });

test('on a phone, long names that begin alike are cut where they still differ, and a short one is whole', async ({
  visit,
}) => {
  const page = await visit(undefined, { ...PHONE, viewport: WINDOWS['small phone'] });
  const names = ['さくら', 'Christopher', 'Christophine', 'Christina', 'Jo', 'Bo'];
  await openPosition(page, await serve(), { ...POSITIONS['deep-sea-first'], names });
  const shown = () =>
    page
      .locator('[data-player] .name .clip')
      .evaluateAll((each) =>
        each.map(
          (name) => name.dataset.short ?? (name.scrollWidth > name.clientWidth ? 'cut' : name.innerText),
        ),
      );
  await expect
    .poll(shown)
    .toEqual([
      'さくら',
      expect.stringMatching(/er$/),
      expect.stringMatching(/ine$/),
      expect.stringMatching(/ina$/),
      'Jo',
      'Bo',
    ]);
});

test('the television’s results have the scoreboard and the QR code', async ({ visit }) => {
  const page = await visit();
  await openPosition(page, await serve(), POSITIONS['dots-tv-finale']);
  await expect(page.getByRole('region', { name: 'This evening' })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeInViewport({ ratio: 1 });
});

/** Does what Chrome's translator does, to every text and whatever the page asks: swaps it for <font> elements. */
const translate = (page: Page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ data, parentElement }) => data.trim() && !parentElement.closest('font'),
    )) {
      const font = document.createElement('font');
      font.append(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
      text.replaceWith(font);
    }
  });

for (const name of ['dots-turn', 'deep-sea-roll', 'dragons-gold-place']) {
  test(`${name} goes on when the browser translates it`, async ({ visit }) => {
    const server = await serve();
    const page = await visit();
    const { players, code, tokens } = await openPosition(page, server, POSITIONS[name]);
    const plain = await sitAs(await visit(), site(server), code, tokens[0]);
    must(await players[0].send({ type: 'configure', turnSeconds: 120 }));
    await expect(page.getByRole('timer')).toBeVisible();
    await translate(page);
    await expect(prompt(page)).toHaveText(/^YOUR TURN\. [^a-z]+$/);
    const seconds = Number(await page.getByRole('timer').innerText());
    await expect.poll(async () => Number(await page.getByRole('timer').innerText())).toBeLessThan(seconds);
    must(await players[0].send({ type: 'configure', turnSeconds: null }));
    const words = async (each: Page) =>
      (await each.locator('main').textContent()).toUpperCase().replace(/\s/g, '');
    for (let count = 0; count < 12; count++) {
      await translate(page);
      await playOne(players);
    }
    await expect.poll(async () => (await words(page)) === (await words(plain))).toBe(true);
  });
}

test('in forced colours, keys, strength bars and the chosen adventurer can be told apart', async ({
  visit,
}) => {
  const looks = (page, selector) =>
    page.locator(selector).evaluateAll((pieces) => {
      const look = ({ backgroundColor, backgroundImage, borderStyle, outlineStyle }) =>
        [backgroundColor, backgroundImage, borderStyle, outlineStyle].join();
      return new Set(pieces.map((piece) => look(getComputedStyle(piece)))).size;
    });
  const server = await serve();
  const [dots, cave] = [
    await visit(undefined, { forcedColors: 'active' }),
    await visit(undefined, { forcedColors: 'active' }),
  ];
  await openPosition(dots, server, POSITIONS['dots-turn']);
  expect(await looks(dots, '.key:is(.dealt, .added, .free, .miss)')).toBe(4);
  expect(await looks(dots, '.plate')).toBe(2);
  const until = ({ turn, dragons }) =>
    turn === 0 && dragons.flatMap(({ attackers }) => attackers).length === 1;
  await openPosition(cave, server, { ...POSITIONS['dragons-gold-first'], until });
  await button(cave, 'thief: active').click();
  expect(await looks(cave, '.adventurer')).toBe(2);
  expect(await looks(cave, '.bar i')).toBe(3);
});

test('a link or a code leads to its room with a sentence around it, and a wrong one is explained', async ({
  visit,
}) => {
  const server = await serve();
  const { code } = await layTable(server, POSITIONS['dots-lobby']);
  const link = `${site(server)}/r/${code}`;
  const page = await visit(`${link}.`);
  await expect(page.getByLabel('Invitation link')).toHaveValue(link);
  for (const [path, heading] of [
    ['/r/', 'No such room'],
    ['/r/%', 'No such room'],
    ['/nope/at/all', 'Nothing here'],
  ]) {
    await page.goto(site(server) + path);
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
  }
  await page.getByLabel('Room code or link').fill('ABC 123');
  await button(page, 'Join').click();
  await expect(page.getByRole('alert')).toHaveText(
    'A room code never has A, B, 1 or 2 in it. Check the code again.',
  );
  await page.getByLabel('Room code or link').fill(`Come and play (${link}), we start at 8.`);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Invitation link')).toHaveValue(link);
});

test('the screen is kept awake during a match, asked for again after a refusal or a loss, and let go at the end', async ({
  visit,
}) => {
  const page = await visit();
  await page.addInitScript(() => {
    window.locks = [];
    async function request() {
      // As Safari does, before the first tap.
      if (window.locks.length === 0) throw new Error(window.locks.push('refused'));
      window.locks.push('held');
      return (window.lock = Object.assign(new EventTarget(), {
        release: () => window.locks.push('released'),
      }));
    }
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const { players } = await openPosition(page, await serve(), {
    ...POSITIONS['dots-turn'],
    until: ({ game, added }) => game === 3 && added[0] === 5,
  });
  await prompt(page).click();
  await prompt(page).click();
  await page.evaluate(() => {
    window.lock.dispatchEvent(new Event('release'));
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await playUntil(players, ({ winners }) => winners);
  await expect(results(page)).toBeVisible();
  expect(await page.evaluate(() => window.locks)).toEqual(['refused', 'held', 'held', 'released']);
});

test('two tabs keep each other’s settings', async ({ visit }) => {
  const first = await visit(site(await serve()));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(first, 'Language, sound and display').click();
  await first.getByLabel('Colours').selectOption('dark');
  await button(second, 'Turn sound off').click();
  for (const page of [first, second]) {
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(button(page, 'Turn sound on')).toBeVisible();
  }
});

test('version 1 of the stored preferences opens whole, with the hints that it had seen', async ({
  visit,
}) => {
  const page = await visit();
  const seen = 'Deeper chips are worth more. They only score if you bring them back to the submarine.';
  await remembering(page, {
    preferences: {
      name: 'Ana',
      theme: 'dark',
      volume: 0.2,
      muted: true,
      music: false,
      hints: true,
      hintsSeen: [seen],
    },
  });
  await openPosition(page, await serve(), POSITIONS['deep-sea-first']);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(button(page, 'Turn sound on')).toBeVisible();
  await expect(page.getByRole('note')).toBeHidden();
  await button(page, 'Dive').click();
  await expect(page.getByRole('note')).toContainText('Each item that you carry');
});

test('the root font size is the browser’s own at every window, so that zoom enlarges the text', async ({
  visit,
}) => {
  const page = await visit();
  await openPosition(page, await serve(), POSITIONS['dots-turn']);
  for (const window of Object.values(WINDOWS)) {
    await resize(page, window);
    await expect(page.locator('html')).toHaveCSS('font-size', '16px');
  }
});

test('a dialog closes on its backdrop, and a refusal shows above it', async ({ visit }) => {
  const page = await visit();
  await page.addInitScript(forget, NEWER_THAN_TARGET.members);
  await openPosition(page, await serve(), POSITIONS['dots-people']);
  await page.keyboard.press('Escape');
  await page.keyboard.type('21\n');
  await afresh(page);
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toBeInViewport({ ratio: 1 });
  await page.mouse.click(5, 400);
  await expect(page.getByRole('dialog')).toBeHidden();
});

for (const name of ['dots-turn', 'deep-sea-roll', 'dragons-gold-place']) {
  test(`${name} is played to its replay without what the oldest supported browsers lack`, async ({
    visit,
  }) => {
    const page = await visit();
    await page.context().addInitScript(forget, NEWER_THAN_TARGET.members);
    const { players } = await openPosition(page, await serve(), POSITIONS[name]);
    expect(await page.evaluate(() => 'showPopover' in document.body)).toBe(false);
    await page.getByRole('button', { name: 'People and room' }).click();
    await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
    await page.keyboard.press('Escape');
    must(await players[0].send({ type: 'pause' }));
    await expect(prompt(page)).toHaveText('The game is paused.');
    must(await players[0].send({ type: 'resume' }));
    await playUntil(players, ({ winners }) => winners);
    // A match that ends in a scene shows its results once that is put away, or has ended by itself.
    const link = page.getByRole('link', { name: 'Watch the replay' });
    await expect(async () => {
      await afresh(page);
      if (!(await link.isVisible())) await button(page, 'Continue').click({ timeout: 1000 });
      await expect(link).toBeVisible({ timeout: 100 });
    }).toPass({ timeout: 20_000 });
    const [replay] = await Promise.all([page.waitForEvent('popup'), link.click()]);
    await replay.locator('[aria-label="Step forward"]').click();
    await expect(replay.getByText(/^Move 1 of/)).toBeVisible();
  });
}

test('the built styles, markup and scripts use nothing that the oldest supported browsers lack', () => {
  const folder = new URL('../dist/web/assets/', import.meta.url);
  const built = (ending) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => readFileSync(new URL(name, folder), 'utf8'))
      .join('\n');
  const [styles, scripts] = [built('.css'), built('.js')];
  // A page looks and works as well without these.
  const optional = [
    'scrollbar-width',
    'forced-color-adjust',
    '-webkit-tap-highlight-color',
    'autocapitalize',
  ];
  const hasPrefixed = (name) => styles.includes(`-webkit-${name}:`);
  const NAMED_IN_USE = ['Intl', 'Object', 'Array', 'Map', 'Promise', 'Math', 'AbortSignal'];
  // The minifier writes `new Intl.Segmenter` without brackets.
  const isUsed = ([owner, name]) =>
    NAMED_IN_USE.includes(owner)
      ? new RegExp(`\\b${owner}\\.${name.replace(/_static$/, '')}\\b`).test(scripts)
      : owner === 'String' && scripts.includes(`.${name}(`);
  const { members, properties, selectors, attributes } = NEWER_THAN_TARGET;
  expect([
    ...properties.filter(
      (name) => new RegExp(`[{;]${name}:`).test(styles) && !hasPrefixed(name) && !optional.includes(name),
    ),
    ...selectors.filter((name) => new RegExp(`:${name}[({]`).test(styles)),
    ...attributes.filter((name) => scripts.includes(` ${name}="`) && !optional.includes(name)),
    ...members.filter(isUsed),
    // Safari reads this shorthand only as far as the kind of line.
    ...(styles.match(/[{;]text-decoration:[^;}]* [^;}]*/g) ?? []),
  ]).toEqual([]);
});

// A friend who is far from the server. Nothing here is timed: what is slow is held back, and the page must do without it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { Api } from '@tableside/client';
import { connect, must, openTournament, serve } from '@tableside/server/testing';
import { layTable, remembering } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';
import {
  afresh,
  button,
  expect,
  giveName,
  moves,
  nameBox,
  own,
  prompt,
  settled,
  site,
  test,
} from './support/fixtures.ts';

/** Longer than a page takes from a server that counts as near. */
const FAR_MS = 80;
/** As many as a browser fetches at once over HTTP/1.1. */
const ONE_WAVE = 6;

/** Holds back the page's socket until `open` is called, and for good every script or style that its head does not name. */
async function farAway(page: Page) {
  const named: string[] = [];
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  await page.routeWebSocket(/socket\.io/, async (socket) => {
    await opened;
    socket.connectToServer();
  });
  await page.route(/socket\.io/, (route) => opened.then(() => route.continue()));
  await page.route(/assets\/.*\.(js|css)$/, (route) =>
    named.some((file) => route.request().url().endsWith(file)) ? route.continue() : undefined,
  );
  const go = async (server, path: string) => {
    named.push(...(await (await fetch(server.url + path)).text()).match(/assets\/[\w-]+\.\w+/g));
    await page.goto(site(server) + path, { waitUntil: 'commit' });
  };
  await page.addInitScript((ms) => {
    Object.defineProperty(PerformanceResourceTiming.prototype, 'responseStart', {
      get() {
        return this.requestStart + ms;
      },
    });
  }, FAR_MS);
  return { go, open, named };
}

for (const name of ['dots-warm', 'deep-sea-roll', 'dragons-gold-place'])
  test(`${name} is shown from one wave of files, and a move made before the socket opens is played`, async ({
    visit,
  }) => {
    const [page, server] = [await visit(), await serve()];
    const { code, tokens, players } = await layTable(server, POSITIONS[name]);
    await remembering(page, { rooms: { [code]: { token: tokens[0] } } });
    const far = await farAway(page);
    await far.go(server, `/r/${code}`);
    await expect(prompt(page)).toContainText('Your turn');
    expect(new Set(far.named).size).toBeLessThanOrEqual(ONE_WAVE);

    const { phase } = players[1].snapshot;
    if (name === 'dragons-gold-place')
      await (await settled(page.locator('.adventurer[aria-disabled="false"]').first())).click();
    await afresh(page);
    await (await settled(moves(page).first())).click();
    await expect(page.getByText('Sending')).toBeVisible();
    if (name === 'dragons-gold-place')
      await expect(page.locator('.adventurer[aria-pressed="true"]')).toHaveCount(1);
    // A second press is refused, in words that go once the move has arrived.
    await afresh(page);
    await page.locator('[data-choice="move"], .adventurer').first().click({ force: true });
    await expect(page.getByRole('alert')).toContainText('Sending');
    far.open();
    await players[1].until((snapshot) => snapshot.phase > phase);
    await expect(page.getByText('Sending')).toHaveCount(0);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

for (const isPrivate of [false, true])
  test(`a newcomer sees a ${isPrivate ? 'private' : 'public'} lobby and sits down, before any socket opens`, async ({
    visit,
  }) => {
    const [page, server] = [await visit(), await serve()];
    const request = { game: 'dots', name: 'Ana', private: isPrivate };
    const { code, token, invite } = must(await new Api(server.url).createRoom(request));
    const ana = await connect(server.url, code, token);
    const far = await farAway(page);
    await far.go(server, `/r/${code}${invite ? `#invite=${invite}` : ''}`);
    await giveName(page, 'Ben');
    await expect(own(page)).toContainText('Ben');
    await expect(nameBox(page)).toBeHidden();

    must(await ana.send({ type: 'chat', text: 'Welcome' }));
    far.open();
    await ana.until(({ room }) => room.seats[1]?.connected);
    await expect(page.getByText('Welcome').first()).toBeVisible();
  });

test('a newcomer sees a large tournament and enters it, before any socket opens', async ({ visit }) => {
  const [page, server] = [await visit(), await serve()];
  const cup = await openTournament(server.url, 200);
  const far = await farAway(page);
  await far.go(server, `/t/${cup.code}`);
  await giveName(page, 'Ben');
  await expect.poll(async () => (await cup.read()).entrants.at(-1).name).toBe('Ben');
  await expect(page.locator('form button[data-waiting]')).toBeVisible();
  await nameBox(page).press('Enter');

  far.open();
  await expect(nameBox(page)).toBeHidden();
  expect((await cup.read()).entrants).toHaveLength(201);
});

/** Presses each button in turn while nothing comes from the server. Answers with those that changed nothing by the next frame. */
function unseenPresses(page: Page, within: string): Promise<string[]> {
  return page.evaluate(async (selector) => {
    const unseen = [];
    const buttons = [...document.querySelectorAll(`${selector} button`)];
    if (buttons.length === 0) return ['There is no button'];
    for (const control of buttons) {
      const isOff = control.disabled || control.ariaDisabled === 'true' || control.ariaPressed === 'true';
      if (isOff || !control.checkVisibility() || control.form?.checkValidity() === false) continue;
      let isSeen = false;
      const observer = new MutationObserver(() => (isSeen = true));
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      control.click();
      await new Promise(requestAnimationFrame);
      observer.disconnect();
      if (!isSeen) unseen.push(control.ariaLabel ?? control.textContent.trim());
    }
    return unseen;
  }, within);
}

/** Opens a page, and answers with a way to hold back all that it sends from then on. */
async function openWithLine(page: Page, url: string): Promise<() => Promise<void>> {
  let isHeld = false;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => isHeld || server.send(message));
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  return async () => {
    isHeld = true;
    await page.route(/./, () => undefined);
    await sleep(100);
  };
}

test('every press in a lobby and its dialog is seen to be taken before the server answers', async ({
  visit,
}) => {
  const server = await serve();
  const { code, token } = must(await new Api(server.url).createRoom({ game: 'deep-sea', name: 'Ana' }));
  must(await (await connect(server.url, code, token)).send({ type: 'add-bot' }));
  for (const within of ['body', 'dialog']) {
    const page = await visit();
    await remembering(page, { rooms: { [code]: { token } } });
    const hold = await openWithLine(page, `${site(server)}/r/${code}`);
    await page.getByRole('textbox', { name: 'Message' }).fill('Hello');
    if (within === 'dialog') await page.locator('[data-people]').click();
    await page.locator(within).waitFor();
    await hold();
    expect(await unseenPresses(page, within)).toEqual([]);
  }
});

test('the same holds at a table, on the home page and for an organiser', async ({ visit }) => {
  const server = await serve();
  const { code, tokens } = await layTable(server, POSITIONS['dots-warm']);
  const cup = await openTournament(server.url, 4);
  const stored = {
    rooms: { [code]: { token: tokens[0] } },
    tournaments: { [cup.code]: { organiser: cup.token } },
  };
  for (const path of [`/r/${code}`, '/', `/t/${cup.code}`]) {
    const page = await visit();
    await remembering(page, stored);
    await (
      await openWithLine(page, site(server) + path)
    )();
    expect(await unseenPresses(page, 'body'), path).toEqual([]);
  }
});

test('someone who is joining never sees themselves arrive as a stranger', async ({ visit }) => {
  const server = await serve();
  const { code, token } = must(await new Api(server.url).createRoom({ game: 'dots', name: 'Ana' }));
  const ana = await connect(server.url, code, token);
  const page = await visit(`${site(server)}/r/${code}`);
  await page.locator('[data-connection="online"]').waitFor();
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route(/members$/, async (route) => {
    const response = await route.fetch({ url: `${server.url}/api/rooms/${code}/members` });
    await answered;
    await route.fulfill({ response });
  });
  await giveName(page, 'Ben');
  await ana.until(({ room }) => room.seats.length === 2);
  await afresh(page);
  await expect(page.getByRole('listitem').filter({ hasText: 'Ben' })).toHaveCount(0);
  answer();
  await expect(own(page)).toContainText('Ben');
});

test('a table whose socket does not open says so', async ({ visit }) => {
  const [page, server] = [await visit(), await serve()];
  const { code, tokens } = await layTable(server, POSITIONS['dots-turn']);
  await remembering(page, { rooms: { [code]: { token: tokens[0] } } });
  await (await farAway(page)).go(server, `/r/${code}`);
  await expect(prompt(page)).toBeVisible();
  await expect(page.getByText('The server is not answering yet').first()).toBeVisible();
});

test('a button that waits for the server looks pressed until it has answered', async ({ visit }) => {
  const server = await serve();
  const { code } = must(await new Api(server.url).createRoom({ game: 'dots', name: 'Ana' }));
  const page = await visit(`${site(server)}/r/${code}`);
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route(/members$/, (route) =>
    answered.then(() => route.fulfill({ status: 400, json: { error: { code: 'invalid', message: 'No.' } } })),
  );
  await giveName(page, 'Ben');
  const join = button(page, 'Take a seat');
  await expect(join).toHaveCSS('filter', 'brightness(0.85)');
  answer();
  await expect(join).toHaveCSS('filter', 'none');
});

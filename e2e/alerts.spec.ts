// Notifications and the installed app. The headless shell has neither, so these run in the whole browser.
import { devices } from '@playwright/test';
import {
  connect,
  deviceWith,
  findProgram,
  must,
  openRoom,
  playUntil,
  PUSHES,
  serve,
  SkippingClock,
  startPushService,
  startTable,
} from '@tableside/server/testing';
import { remembering } from './screens/open.ts';
import { switchLanguage } from './screens/speech.ts';
import { launchOptions } from './support/chromium.ts';
import { button, expect, own, PHONE, press, prompt, sitAs, site, test } from './support/fixtures.ts';
import { notificationsOf, pushThrough, workerOf } from './support/push.ts';

const executablePath = findProgram('chrome');
test.skip(!executablePath);
test.use({ launchOptions: { ...launchOptions, executablePath } });

const OFFER = 'Be told when it is your turn?';
const IPHONE = { ...PHONE, userAgent: devices['iPhone 15'].userAgent };
const TABLET = {
  viewport: { width: 1024, height: 768 },
  hasTouch: true,
  userAgent: devices['Galaxy Tab S9'].userAgent,
};

async function unhurriedRoom(options = {}) {
  const server = await serve(options, PUSHES);
  const { code, tokens } = await openRoom(server.url, 'deep-sea', 2);
  const ana = await connect(server.url, code, tokens[0]);
  must(await ana.send({ type: 'set-room', unhurried: true, name: 'Sunday' }));
  return { server, code, tokens, ana };
}

test('a tablet that accepts the offer is told of each turn in its language, and the notification leads to the table', async ({
  visit,
}) => {
  const clock = new SkippingClock();
  const { server, code, tokens, ana } = await unhurriedRoom({ clock });
  const page = await visit(undefined, { ...TABLET, permissions: ['notifications'] });
  const inboxes = await pushThrough(await startPushService(), page);
  await sitAs(page, server.url, code, tokens[1]);
  const stored = page.waitForResponse('**/me/push');
  await press(page, 'Notify me');
  expect((await stored).status()).toBe(204);
  await expect(page.getByText('This device will be notified')).toBeVisible();
  await switchLanguage(page, 'de');
  await expect
    .poll(() => workerOf(page).evaluate(async () => (await caches.match('words.json')).text()))
    .toContain('dran');
  await page.goto(`${server.url}/healthz`);

  must(await ana.send({ type: 'start' }));
  await playUntil([ana], ({ view }) => view.turn === 1);
  const turn = { title: 'Sunday', body: 'Du bist dran.', renotify: true };
  await expect.poll(() => notificationsOf(page)).toEqual([turn]);

  // Only a person can press a real notification, so the window that it would open is noted.
  const opened = await workerOf(page).evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    return new Promise((resolve) => {
      self.clients.openWindow = resolve;
      self.dispatchEvent(
        Object.assign(new NotificationEvent('notificationclick', { notification }), {
          waitUntil: () => undefined,
        }),
      );
    });
  });
  expect(opened).toBe(`${server.url}/r/${code}`);
  await expect.poll(() => notificationsOf(page)).toEqual([]);

  // He moves on a device that has not asked for alerts.
  const device = await page
    .context()
    .storageState()
    .then(
      ({ origins }) =>
        JSON.parse(origins[0].localStorage.find(({ name }) => name === 'tableside:device').value).token,
    );
  await deviceWith(server.url, device).another();
  async function benMovesElsewhere() {
    const ben = await connect(server.url, code, tokens[1]);
    await playUntil([ben, ana], ({ view }) => view.turn === 0);
    ben.close();
  }
  async function benIsToldAgain() {
    await playUntil([ana], ({ view }) => view.turn === 1);
    await clock.skip(31_000);
    await expect.poll(() => notificationsOf(page)).toEqual([turn]);
  }
  await benMovesElsewhere();
  await benIsToldAgain();
  await benMovesElsewhere();
  await expect.poll(() => notificationsOf(page)).toEqual([]);
  await benIsToldAgain();
  await page.goto(opened);
  await expect.poll(() => notificationsOf(page)).toEqual([]);
  expect(inboxes[0].alerts.filter(({ kind }) => kind === 'turn')).toHaveLength(3);
});

test('a page that is open but out of sight counts as away, and its player is offered alerts after missing a turn', async ({
  visit,
}) => {
  const server = await serve({}, PUSHES);
  const { code, tokens, players } = await startTable(server.url, 'deep-sea', 2);
  const page = await visit(undefined, { permissions: ['notifications'] });
  await pushThrough(await startPushService(), page);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      Object.defineProperty(document, 'visibilityState', {
        value: value ? 'hidden' : 'visible',
        configurable: true,
      });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  const turnTo = (seat) => playUntil(players, ({ view }) => view.turn === seat);
  await remembering(page, { preferences: { hints: false } });
  await turnTo(0);
  await sitAs(page, server.url, code, tokens[1]);
  await page.waitForLoadState('networkidle');
  await expect(page.getByText(OFFER)).toBeHidden();
  await hide(true);
  await turnTo(1);
  await expect(page).toHaveTitle(/Your turn/);
  await hide(false);
  await turnTo(0);
  const stored = page.waitForResponse('**/me/push');
  await press(page, 'Notify me');
  await stored;

  players[1].setLooking(false);
  await hide(true);
  await turnTo(1);
  await expect.poll(() => notificationsOf(page)).toMatchObject([{ body: 'It is your turn.' }]);
  await hide(false);
  await expect.poll(() => notificationsOf(page)).toEqual([]);
});

test('on plain HTTP the offer says why it cannot work, and is made only once', async ({ visit }) => {
  const { server, code, tokens } = await unhurriedRoom();
  const page = await sitAs(await visit(), site(server), code, tokens[1]);
  await press(page, 'Notify me');
  await expect(page.getByRole('dialog')).toContainText(/https.*Invite friends elsewhere/);
  await page.reload();
  await expect(page.getByText('This room is unhurried')).toBeVisible();
  await expect(page.getByText(OFFER)).toBeHidden();
});

test('an iPhone is led to its Home Screen, where its player is still themselves, with or without the cookie', async ({
  visit,
}) => {
  const { server, code, tokens } = await unhurriedRoom();
  const safari = await sitAs(await visit(undefined, IPHONE), server.url, code, tokens[1]);
  await press(safari, 'Notify me', 'Put it on my Home Screen');
  await expect(safari.getByText('Choose Add to Home Screen')).toBeVisible();
  const manifest = await safari.evaluate(async () =>
    (await fetch(document.querySelector('[rel=manifest]').href)).json(),
  );
  expect([manifest.display, manifest.start_url]).toEqual(['standalone', undefined]);

  for (const cookies of [await safari.context().cookies(), []]) {
    const app = await visit(undefined, { ...IPHONE, storageState: { cookies, origins: [] } });
    await app.addInitScript(() => (navigator.standalone = true));
    await app.goto(safari.url());
    if (cookies.length === 0) await app.getByRole('button', { name: /^Yes/ }).click();
    await expect(own(app)).toContainText('Ben');
    await expect(button(app, 'Notify me')).toBeVisible();
    await app.goto(safari.url());
    await expect(app.getByRole('link', { name: /Sunday/ })).toBeVisible();
  }

  const late = await visit(undefined, IPHONE);
  await late.addInitScript(() => (navigator.standalone = true));
  await late.goto(safari.url());
  await expect(late.getByRole('heading', { name: 'This icon does not know you' })).toBeVisible();
});

test('the page can be installed, keeps none of its code, and says so in its own words while it has no server', async ({
  visit,
}) => {
  const { server, code, tokens } = await unhurriedRoom();
  const page = await sitAs(await visit(), server.url, code, tokens[1]);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual(
    [],
  );
  const kept = await page.evaluate(async () =>
    (await (await caches.open('tableside')).keys()).map(({ url }) => url),
  );
  expect(kept.filter((url) => !/\.(svg|json)$/.test(url))).toEqual([]);

  await server.close();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'The server is not answering' })).toBeVisible();
  await server.again();
  await expect(prompt(page)).toBeVisible();

  // A sleeping machine refuses nothing. It just never answers.
  await workerOf(page).evaluate(() => {
    const after = setTimeout;
    Object.assign(self, {
      fetch: () => new Promise(() => {}),
      setTimeout: (act, ms) => after(act, ms / 100),
    });
  });
  await page.reload();
  await expect(page.getByRole('heading', { name: 'The server is not answering' })).toBeVisible();
});

import {
  connect,
  FakeClock,
  must,
  openRoom,
  playUntil,
  scratchFolder,
  seatTable,
  serve,
  SkippingClock,
  startTable,
} from '@tableside/server/testing';
import { layTable, remembering } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';
import {
  afresh,
  button,
  expect,
  expectAccessible,
  expectToFit,
  giveName,
  log,
  nameBox,
  own,
  PHONE,
  prompt,
  results,
  sitAs,
  site,
  test,
  tokenIn,
} from './support/fixtures.ts';

const PASS = 'abcdef0123456789abcdef0123456789';

test('two tabs of one browser are one seat', async ({ visit }) => {
  const server = await serve();
  const { code } = await openRoom(server.url, 'dots', 1);
  const first = await visit(`${site(server)}/r/${code}`);
  const [second, deaf] = [await first.context().newPage(), await first.context().newPage()];
  await deaf.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  for (const page of [second, deaf]) await page.goto(first.url());
  await expect(nameBox(deaf)).toBeVisible();
  await giveName(first, 'Ben');
  await expect(own(second)).toContainText('Ben');
  await giveName(deaf, 'Benjamin');
  await expect(own(deaf)).toContainText(/Ben\s*you/);
  expect(must(await server.api.room(code)).seats).toHaveLength(2);
});

test('a seat outlasts a start on the wrong data folder', async ({ visit }) => {
  const right = await serve();
  const { code, tokens } = await openRoom(right.url, 'dots', 2);
  const page = await sitAs(await visit(), site(right), code, tokens[1]);
  // A browser that first became a person on the wrong server would take the room for deleted, and leave it off the list.
  await expect.poll(() => page.evaluate(() => localStorage.getItem('tableside:device'))).toContain(tokens[1]);
  await right.close();
  const wrong = await serve({}, { PORT: String(right.port), DATA_DIR: scratchFolder() });
  await expect(page.getByText('still holds your seat')).toBeVisible();
  await page.goto(site(wrong));
  await expect(page.getByRole('link', { name: code })).toContainText('Not on this server');
  await wrong.close();
  await right.again();
  await page.getByRole('link', { name: code }).click();
  await expect(own(page)).toContainText('Ben');
});

test('a seat link asks before it brings a second seat, and the lobby is told of it', async ({ visit }) => {
  const server = await serve();
  const { code, tokens, players } = await seatTable(server.url, 'dots', 3);
  const page = await sitAs(await visit(), site(server), code, tokens[2]);
  must(await players[1].send({ type: 'issue-pass', pass: PASS }));
  await expect(log(page)).toContainText('A one-time link was made for Ben’s seat');
  const link = `${site(server)}/r/${code}#pass=${PASS}`;
  await page.goto(link);
  await expect(page.getByRole('dialog')).toContainText('This browser is Cleo');
  await button(page, 'Keep only my seat').click();
  await expect(own(page)).toContainText('Cleo');
  expect(players[1].status).toBe('online');
  await page.goto(link);
  await button(page, 'Play both here').click();
  await expect(page.getByRole('listitem').filter({ hasText: /here/ })).toHaveText([/Ben/, /Cleo/]);
  await expect(log(page)).toContainText('Ben’s seat moved to another device');
});

test('someone who lost their storage types their name, and asks the host for their seat', async ({
  visit,
}) => {
  const clock = new SkippingClock();
  const server = await serve({ clock });
  const { code, tokens } = await openRoom(server.url, 'dots', 2);
  const host = await sitAs(await visit(), site(server), code, tokens[0]);
  const ben = await visit(`${site(server)}/r/${code}`, PHONE);
  async function ask(answer) {
    await giveName(ben, ' ben');
    await button(ben, 'Yes, ask the host').click();
    await expect(ben.getByText('You have asked the host')).toBeVisible();
    await ben.reload();
    await button(host, 'Answer').click();
    await expect(button(host, answer)).toBeVisible();
    await expectAccessible(host);
    // A seat is only given away once its player has been gone for ten seconds.
    await clock.skip(10_000);
    await afresh(host);
    await button(host, answer).click();
    await expect(host.getByRole('dialog')).toBeHidden();
  }
  await ask('Refuse');
  await expect(ben.getByText('The host did not give you that seat')).toBeVisible();
  await ask('Give the seat');
  await expect(own(ben)).toContainText('Ben');
  expect(must(await server.api.room(code))).toMatchObject({ seats: { length: 2 }, guests: [] });
});

test('a request that is left over does not cost the seat that a link gave meanwhile', async ({ visit }) => {
  const server = await serve();
  const { code, players } = await seatTable(server.url, 'dots', 2);
  must(await players[1].send({ type: 'issue-pass', pass: PASS }));
  players[1].close();
  await players[0].until(({ room }) => !room.seats[1].connected);
  const asker = await visit(`${site(server)}/r/${code}`);
  await giveName(asker, 'Ben');
  await button(asker, 'Yes, ask the host').click();
  await expect(button(asker, 'Cancel')).toBeVisible();
  const linked = await asker.context().newPage();
  await linked.goto(`${asker.url()}#pass=${PASS}`);
  for (const page of [asker, linked]) await expect(own(page)).toContainText('Ben');
  await asker.reload();
  await expect(own(asker)).toContainText('Ben');
  expect(must(await server.api.room(code)).requests).toEqual([]);
});

test('a browser that blocks storage is warned', async ({ visit }) => {
  const server = await serve();
  const page = await visit();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') }),
  );
  await page.goto(`${site(server)}/r/${(await openRoom(server.url, 'dots', 1)).code}`);
  await giveName(page, 'Ben');
  await expect(page.getByRole('status')).toContainText('blocks storage');
});

test('the results stay up while people chat, leave their seats and change the clock', async ({ visit }) => {
  const server = await serve();
  const { code, tokens, players } = await layTable(server, POSITIONS['deep-sea-finale']);
  const guest = await visit(`${site(server)}/r/${code}`);
  await giveName(guest, 'Zed');
  expect((await players[0].until(({ room }) => room.guests[0])).room.seats).toHaveLength(4);
  const ana = await sitAs(await visit(), site(server), code, tokens[0]);
  await button(ana, /People and room/).click();
  await ana.getByLabel('Turn clock').selectOption('30');
  await button(ana, 'Actions for Ana').click();
  await button(ana, 'Leave my seat').click();
  await players[1].until(({ room }) => room.turnSeconds === 30 && room.seats.length === 3);
  await expect(log(guest)).toContainText('Ana left their seat');
  await expect(results(guest).locator('[data-player]')).toHaveCount(4);
});

test('a smaller game warns the host, and gives the seats back afterwards', async ({ visit }) => {
  const server = await serve();
  const { code, tokens } = await openRoom(server.url, 'deep-sea', 6);
  const page = await sitAs(await visit(), site(server), code, tokens[0]);
  const game = page.getByRole('combobox', { name: 'Game', exact: true });
  await game.selectOption('dots');
  await expect(page.getByRole('dialog')).toContainText('Elif and Femi will have to watch');
  await button(page, 'Keep this game').click();
  await expect(game).toHaveValue('deep-sea');
  await game.selectOption('dots');
  await button(page, 'Change the game').click();
  await expect(page.getByText('next to sit')).toHaveCount(2);
  await game.selectOption('dragons-gold');
  await expect(page.getByText('Players 6/6')).toBeVisible();
});

test('a slow player is nudged and then covered, and a long pause is ended by the table', async ({
  visit,
}) => {
  const clock = new FakeClock();
  const server = await serve({ clock });
  const { code, tokens, players } = await startTable(server.url, 'deep-sea', 2);
  await playUntil(players, ({ view }) => view.turn === 0);
  const [ana, ben] = [await sitAs(await visit(), site(server), code, tokens[0]), await visit()];
  await ben.clock.install();
  await sitAs(ben, site(server), code, tokens[1]);
  async function wait(ms) {
    await clock.advance(ms);
    await ben.clock.fastForward(ms);
    await afresh(ben);
  }
  await wait(21_000);
  await button(ben, 'Nudge').click();
  await expect(ana.getByRole('status')).toContainText('The table is waiting for you');

  must(await players[0].send({ type: 'pause' }));
  await expect(prompt(ben)).toContainText('paused');
  await wait(61_000);
  await button(ben, 'Resume').click();
  await expect(prompt(ben)).not.toContainText('paused');
  await wait(61_000);
  await button(ben, 'Let a bot cover').click();
  await expect(ana.getByRole('status')).toContainText('A bot is playing for you');
});

test('on a phone in mid-match, someone who lost their storage is led back to their seat, and hears of it in any dialog', async ({
  visit,
}) => {
  const clock = new SkippingClock();
  const server = await serve({ clock });
  const { code, players } = await startTable(server.url, 'deep-sea', 2);
  players[1].close();
  const ben = await visit(`${site(server)}/r/${code}`, PHONE);
  await expect(ben.getByRole('status').getByText('You are watching.')).toBeInViewport({ ratio: 1 });
  async function ask(granted) {
    for (const name of ['Join or rejoin', /^I am .?Ben/, 'Yes, ask the host']) {
      await afresh(ben);
      await button(ben, name).tap();
    }
    const { room } = await players[0].until((snapshot) => snapshot.room.requests[0]);
    await clock.skip(10_000);
    must(await players[0].send({ type: 'answer-request', request: room.requests[0].id, granted }));
  }
  await ask(false);
  await expect(ben.getByRole('dialog').getByText('The host did not give you that seat')).toBeInViewport();
  await ben.reload();
  await ask(true);
  await expect(ben.getByRole('dialog')).toBeHidden();
  await expect(ben.locator('[data-player="1"] .own')).toBeVisible();

  await button(ben, /People and room/).tap();
  must(
    await (
      await connect(server.url, code, await tokenIn(ben, code))
    ).send({ type: 'issue-pass', pass: PASS }),
  );
  must(await server.api.claim(code, { pass: PASS }));
  await expect(ben.getByRole('dialog').getByText(/Your seat has moved/)).toBeInViewport();
});

for (const name of ['deep-sea-lobby', 'deep-sea-finale'])
  test(`at ${name}, a player nudges an idle host and goes on, and the host comes back`, async ({ visit }) => {
    const clock = new SkippingClock();
    const server = await serve({ clock });
    const { code, tokens } = await layTable(server, POSITIONS[name]);
    const [host, ben] = [
      await sitAs(await visit(), site(server), code, tokens[0]),
      await visit(undefined, PHONE),
    ];
    await ben.clock.install();
    await sitAs(ben, site(server), code, tokens[1]);
    await button(ben, 'Nudge the host').tap();
    await expect(host.getByRole('status')).toContainText('The table is waiting for you');
    await expect(button(ben, /^Stand in/)).toBeDisabled();
    await expectToFit(ben);
    await clock.skip(30_000);
    await ben.clock.fastForward(30_000);
    for (const press of ['Stand in as host', /^(Start the game|Rematch)$/]) {
      await afresh(ben);
      await button(ben, press).tap();
    }
    await expect(host.getByText('Round 1 of 3')).toBeVisible();
    await button(host, 'I am here').click();
    await expect.poll(async () => must(await server.api.room(code)).host).toBe('m0');
  });

test('someone who is watching under another name can still ask for their seat', async ({ visit }) => {
  const clock = new SkippingClock();
  const server = await serve({ clock });
  const { code, players } = await startTable(server.url, 'deep-sea', 2);
  const ben = await visit(`${site(server)}/r/${code}`);
  await giveName(ben, 'Ben');
  await button(ben, 'No, I am someone else').click();
  await expect(ben.getByRole('textbox', { name: 'Message' })).toBeVisible();
  players[1].close();
  await button(ben, /People and room/).click();
  await button(ben, 'Actions for Ben').click();
  for (const press of [/^I am/, /sure/i]) {
    await afresh(ben);
    await button(ben, press).click();
  }
  const { room } = await players[0].until((snapshot) => snapshot.room.requests[0]);
  await clock.skip(10_000);
  must(await players[0].send({ type: 'answer-request', request: room.requests[0].id, granted: true }));
  await expect(ben.locator('[data-player="1"] .own')).toBeAttached();
  await ben.reload();
  await expect(ben.locator('[data-player="1"] .own')).toBeVisible();
});

test('a game has its options back when the host returns to it', async ({ visit }) => {
  const server = await serve();
  const { code, tokens } = await openRoom(server.url, 'dots', 2, { rules: 'hunt' });
  const page = await sitAs(await visit(), site(server), code, tokens[0]);
  const game = page.getByRole('combobox', { name: 'Game', exact: true });
  await game.selectOption('deep-sea');
  await expect(page).toHaveTitle(/Deep Sea/);
  await game.selectOption('dots');
  await expect(page.getByLabel(/^Hunt/)).toBeChecked();
});

test('a guest is told once that the room is unhurried', async ({ visit }) => {
  const server = await serve();
  const { code, tokens, players } = await startTable(server.url, 'dots');
  must(await players[0].send({ type: 'set-room', unhurried: true }));
  const page = await visit(undefined, PHONE);
  await remembering(page, { preferences: { hints: false, alertsOffered: true } });
  await sitAs(page, site(server), code, tokens[1]);
  await button(page.getByRole('dialog', { name: 'While you were away' }), 'Got it').tap();
  await expect(page.getByRole('status')).toContainText('This room is unhurried');
  await afresh(page);
  await button(page, 'Got it').tap();
  await page.reload();
  await expect(prompt(page)).toBeVisible();
  await expect(page.getByRole('status')).toBeHidden();
});

test('a muted player who becomes host can unmute', async ({ visit }) => {
  const server = await serve();
  const { code, tokens, players } = await seatTable(server.url, 'dots', 2);
  const { member } = players[1].snapshot;
  for (const type of ['mute', 'make-host']) must(await players[0].send({ type, member, muted: true }));
  const page = await sitAs(await visit(), site(server), code, tokens[1]);
  await button(page, 'Actions for Ben').click();
  await button(page, 'Unmute').click();
  await expect(page.getByRole('textbox', { name: 'Message' })).toBeEditable();
});

test('the home page lists every room, and marks those where it is your turn', async ({ visit }) => {
  const server = await serve();
  const rooms = {};
  for (let count = 0; count < 4; count++)
    rooms[(await openRoom(server.url, 'dots', 2)).code] = { at: Date.now() + 1e6 };
  const { code, tokens, players } = await startTable(server.url, 'deep-sea', 2);
  must(await players[0].send({ type: 'set-room', name: '<b>Fridays</b>', private: true, unhurried: true }));
  await playUntil(players, ({ view }) => view.turn === 0);
  const page = await visit();
  await remembering(page, { rooms: { ...rooms, [code]: { token: tokens[1] } } });
  await sitAs(page, site(server), code, tokens[1]);
  await playUntil(players, ({ view }) => view.turn === 1);
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /icon-turn/);
  await page.goto(site(server));
  const listed = page.getByRole('link', { name: /Ana and Ben/ });
  await expect(listed).toHaveCount(5);
  await expect(listed.first()).toContainText(/<b>Fridays<\/b>.*Your turn.*20\d\d/s);
  await expect(listed.last()).toContainText(/Dots.*In the lobby/s);
  await expectAccessible(page);
});

// One person on several devices, and getting back in.
import {
  connect,
  must,
  openRoom,
  openTournament,
  playUntil,
  serve,
  startTable,
} from '@tableside/server/testing';
import { TournamentApi } from '@tableside/client';
import { remembering } from './screens/open.ts';
import {
  button,
  enter,
  expect,
  expectAccessible,
  giveName,
  moves,
  nameBox,
  own,
  PHONE,
  press,
  prompt,
  sitAs,
  site,
  test,
  tokenIn,
} from './support/fixtures.ts';

const listed = (page) =>
  page.getByRole('main').getByRole('link').filter({ hasNotText: 'Learn in 3 minutes' });

async function linkFrom(page) {
  await press(page, 'Use on another device');
  return page.getByLabel('Link for your other device').inputValue();
}

async function joinAs(page, server, code, name) {
  await page.goto(`${site(server)}/r/${code}`);
  await giveName(page, name);
  await expect(own(page)).toContainText(name);
  return page;
}

test('a mistyped name is mended at the table, and is right in the next room too', async ({ visit }) => {
  const server = await serve();
  const { code, tokens } = await openRoom(server.url, 'deep-sea', 1);
  const host = await connect(server.url, code, tokens[0]);
  const page = await joinAs(await visit(), server, code, 'Bne');
  await page.getByLabel('Message').fill('hello');
  await page.keyboard.press('Enter');
  await press(page, 'Actions for Bne');
  await button(page, 'Change name').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Tab');
  for (let held = 0; held < 5; held++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.type('ana');
  await expect(nameBox(page)).toHaveValue('ana');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('already called');
  await expectAccessible(page);
  const kept = page.waitForResponse((response) => response.request().postData()?.includes('"name":"Ben"'));
  await nameBox(page).fill('Ben');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Change name')).toBeFocused();
  await expect(own(page)).toContainText('Ben');
  await host.until(({ room }) => room.seats[1].name === 'Ben');
  await expect(page.getByRole('listitem').filter({ hasText: 'hello' })).toContainText('Ben');
  await kept;
  await page.goto(`${site(server)}/r/${(await openRoom(server.url)).code}`);
  await expect(nameBox(page)).toHaveValue('Ben');
});

test('a double click that opens a dialog leaves the focus in its field, and one on text selects it', async ({
  visit,
}) => {
  const server = await serve();
  const page = await joinAs(await visit(), server, (await openRoom(server.url, 'deep-sea', 1)).code, 'Bne');
  await press(page, 'Actions for Bne');
  await button(page, 'Change name').dblclick();
  await page.keyboard.type('Ben');
  await expect(nameBox(page)).toHaveValue('Ben');
  await page.keyboard.press('Escape');
  await page.getByRole('heading', { name: 'Players' }).dblclick({ position: { x: 8, y: 8 } });
  expect(await page.evaluate(() => getSelection().toString())).toContain('Players');
});

test('Enter pressed twice does not send the form that it opened', async ({ visit }) => {
  const server = await serve();
  const page = await joinAs(await visit(), server, (await openRoom(server.url, 'deep-sea', 1)).code, 'Bne');
  await press(page, 'Actions for Bne', 'Change name');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Ben', { delay: 100 });
  await expect(nameBox(page)).toHaveValue('Ben');
  await page.keyboard.press('Enter');
  await expect(own(page)).toContainText('Ben');
});

test('a phone and a laptop are one player, until one signs the other out', async ({ visit }) => {
  const server = await serve();
  const { code, tokens } = await openRoom(server.url, 'deep-sea', 1);
  const host = await connect(server.url, code, tokens[0]);
  const phone = await joinAs(await visit(undefined, PHONE), server, code, 'Ben');
  await press(phone, 'Actions for Ben');
  const link = await linkFrom(phone);
  const laptop = await visit(link);
  await expect(laptop.getByRole('heading')).toContainText('Ben');
  await press(laptop, 'Yes, it is my link');
  await expect(own(laptop)).toContainText('Ben');
  await expect(phone.getByRole('dialog')).toContainText('is signed in too');
  await expect((await visit(link)).getByRole('status')).toContainText('has been used');

  await press(laptop, 'Actions for Ben', 'Choose a badge', 'Owl');
  await expectAccessible(laptop);
  await host.until(({ room }) => room.seats[1].badge === 'owl');
  await expect(own(phone).locator('use').first()).toHaveAttribute('href', /#owl$/);

  const later = await openRoom(server.url, 'dots', 1);
  await laptop.goto(`${site(server)}/r/${later.code}`);
  await expect(nameBox(laptop)).toHaveValue('Ben');
  await nameBox(laptop).press('Enter');
  await expect(own(laptop)).toBeVisible();
  await phone.goto(laptop.url());
  await expect(own(phone)).toContainText('Ben');

  await laptop.goto(site(server));
  await press(laptop, 'You and your devices', /^Sign out ./, 'Sign out');
  await expect(phone.getByRole('status')).toContainText('signed out');
  await expect(nameBox(phone)).toHaveValue('');
  await expect(listed(laptop)).toHaveCount(2);
});

test('a browser that is someone already asks first, and neither loses a place', async ({ visit }) => {
  const server = await serve();
  const rooms = [await openRoom(server.url, 'dots', 1), await openRoom(server.url, 'dots', 1)];
  const [phone, laptop] = await Promise.all(
    rooms.map(async ({ code }) => joinAs(await visit(), server, code, 'Ben')),
  );
  await press(phone, 'Actions for Ben');
  await laptop.goto(await linkFrom(phone));
  await expect(laptop.getByRole('main')).toContainText(/already .?Ben/);
  await press(laptop, 'Both are me');
  await expect(laptop).toHaveURL(new RegExp(rooms[0].code));
  await phone.goto(`${site(server)}/r/${rooms[1].code}`);
  for (const page of [phone, laptop]) await expect(own(page)).toContainText('Ben');
});

test('two seats in one room that turn out to be one person are played on both devices', async ({ visit }) => {
  const server = await serve();
  const { code } = await openRoom(server.url, 'dots', 1);
  const phone = await joinAs(await visit(), server, code, 'Ben');
  const laptop = await joinAs(
    await visit(undefined, { viewport: { width: 844, height: 340 } }),
    server,
    code,
    'Benny',
  );
  await press(phone, 'Actions for Ben');
  await laptop.goto(await linkFrom(phone));
  for (const answer of ['Both are me', /^Sign .?Benny.? out first/])
    await expect(button(laptop, answer)).toBeInViewport({ ratio: 1 });
  await press(laptop, 'Both are me');
  for (const page of [phone, laptop]) await expect(page.getByText('here', { exact: true })).toHaveCount(2);
});

test('what an earlier release stored is adopted, outlasts lost storage, and goes with "Not you?"', async ({
  visit,
}) => {
  const server = await serve();
  const { code, tokens } = await openRoom(server.url, 'dots', 2);
  const cup = await openTournament(server.url, ['Ben']);
  const page = await visit(site(server));
  // As 5392379 left it.
  await page.evaluate(
    (stored) =>
      Object.entries(stored).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    {
      'tableside:rooms': {
        [code]: { token: tokens[1], member: 'm1', game: 'dots', status: 'lobby', at: 1e12 },
      },
      'tableside:tournaments': {
        [cup.code]: { name: 'Cup', organiser: cup.token, token: cup.tokens[0], at: 1e12 },
      },
      'tableside:preferences': { name: 'Ben', theme: 'dark' },
    },
  );
  await page.reload();
  await expect(page.getByText('In the lobby')).toHaveCount(2);
  expect(await tokenIn(page, code)).toBe(tokens[1]);

  await page.evaluate(() => localStorage.removeItem('tableside:device'));
  await page.evaluate(() =>
    ['rooms', 'tournaments'].forEach((key) => localStorage.removeItem(`tableside:${key}`)),
  );
  await page.goto(`${site(server)}/t/${cup.code}`);
  await expect(button(page, 'Start round 1')).toBeVisible();
  await expect(button(page, 'Leave the tournament')).toBeVisible();
  await page.goto(`${site(server)}/r/${code}`);
  await press(page, 'Actions for Ben', 'Not you?');
  await expect(page.getByRole('dialog')).toContainText('no other device');
  await press(page, 'Sign out and start afresh');
  await expect(nameBox(page)).toHaveValue('');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.goto(`${site(server)}/t/${cup.code}`);
  await expect(prompt(page)).toHaveText('Type your name to enter.');
  await expect(connect(server.url, code, tokens[1])).rejects.toThrow('signed out');
});

test('an organiser whose laptop dies goes on by a recovery code, at another address', async ({ visit }) => {
  const server = await serve({}, { ADMIN_KEY: 'key' });
  const cup = await openTournament(server.url, ['Ana', 'Ben']);
  const laptop = await visit();
  await remembering(laptop, { tournaments: { [cup.code]: { organiser: cup.token } } });
  await laptop.goto(`${site(server)}/t/${cup.code}`);
  await expect(laptop.getByText('If this device fails')).toBeInViewport();
  await press(laptop, 'Recovery code', 'Show my code');
  const code = await laptop.getByRole('textbox', { name: 'Recovery code' }).inputValue();
  await laptop.context().close();

  const phone = await visit(`${server.url}/t/${cup.code}`, PHONE);
  await press(phone, 'Lost your place?');
  const field = phone.getByRole('textbox', { name: 'Recovery code' });
  await field.fill(code.slice(1));
  await press(phone, 'Use the code');
  await expect(phone.getByRole('alert')).toContainText('wrong');
  await field.fill(` ${code.toLowerCase().replaceAll('-', ' ')} `);
  await press(phone, 'Use the code', 'Start round 1');
  await expect(prompt(phone)).toContainText('Round 1 of');

  const pass = /#pass=(.*)/.exec(must(await server.api.hostLink('key', cup.code)).path)[1];
  must(await new TournamentApi(server.url).claim(cup.code, { pass }));
  await press(phone, 'Pause all');
  await expect(phone.getByRole('main')).toContainText('no longer runs the tournament');
  await expect(button(phone, 'Pause all')).toBeHidden();
});

test('an unhurried host is offered a code, and with none is let back by the operator', async ({ visit }) => {
  const server = await serve({}, { ADMIN_KEY: 'key' });
  const old = await visit(site(server));
  await press(old, 'Create a room');
  await nameBox(old).fill('Ana');
  await old.getByText('Room name, privacy and pace').click();
  await old.getByRole('checkbox', { name: /Unhurried/ }).check();
  await press(old, 'Create the room');
  await expect(button(old, 'Recovery code')).toBeVisible();
  const room = old.url();
  await old.goto(site(server));

  const lost = await visit(room);
  await giveName(lost, 'Ana');
  await expect(lost.getByRole('dialog')).toContainText('host link');
  await expect(button(lost, 'Yes, ask the host')).toBeHidden();
  const admin = await visit(`${site(server)}/admin`);
  await admin.getByLabel('Admin key').fill('key');
  await press(admin, 'Open', /^Host link for/);
  await lost.goto(await admin.getByRole('textbox', { name: 'Host link' }).inputValue());
  await expect(own(lost)).toContainText(/Ana.*host/s);
  await expect(listed(old)).toHaveCount(0);
});

test('by keyboard, a recovery code is replaced only on purpose, and the focus is not lost', async ({
  visit,
}) => {
  const server = await serve();
  const { code, tokens } = await openRoom(server.url);
  const page = await sitAs(await visit(), site(server), code, tokens[0]);
  await page.goto(site(server));
  const title = page.getByRole('heading', { name: 'Recovery code' });
  await enter(button(page, 'You and your devices'));
  await enter(button(page, /^Recovery code/));
  // A key pressed before the dialog opens would change where its focus goes back to.
  await expect(title).toBeFocused();
  await enter(button(page, 'Show my code'));
  await expect(button(page, 'I have written it down')).toBeVisible();
  await expect(title).toBeFocused();
  await enter(button(page, 'I have written it down'));
  await expect(button(page, /^Recovery code/)).toBeFocused();
  await enter(button(page, /^Recovery code/));
  await expect(button(page, 'Replace my code')).toBeVisible();
  await expect(title).toBeFocused();
});

test('the home page keeps up: a turn comes to the top, and a deleted room drops off', async ({ visit }) => {
  const server = await serve({}, { ADMIN_KEY: 'key' });
  const { code, tokens, players } = await startTable(server.url, 'deep-sea', 2);
  await playUntil(players, ({ view }) => view.turn === 0);
  const rooms = { [code]: { token: tokens[1] } };
  for (let count = 0; count < 6; count++) {
    const other = await openRoom(server.url, 'dots', 1);
    rooms[other.code] = { token: other.tokens[0] };
  }
  const page = await visit();
  await remembering(page, { rooms });
  await page.goto(site(server));
  await expect(listed(page).filter({ hasText: 'In the lobby' })).toHaveCount(6);
  await expect(listed(page).last()).toContainText(code);
  must(
    await server.api.deleteRoom(
      'key',
      Object.keys(rooms).find((other) => other !== code),
    ),
  );
  await playUntil(players, ({ view }) => view.turn === 1);
  await expect(listed(page).first()).toContainText('Your turn');
  await expect(listed(page).first()).toBeInViewport({ ratio: 1 });
  await expect(listed(page)).toHaveCount(6);
  await listed(page).first().click();
  await expect(moves(page).first()).toBeVisible();
});

test('a private room closes to a device that is signed out, and the next pupil does not become the last', async ({
  visit,
}) => {
  const server = await serve();
  const { code, token } = must(await server.api.createRoom({ game: 'dots', name: 'Ana', private: true }));
  const phone = await sitAs(await visit(), site(server), code, token);
  await press(phone, 'Actions for Ana');
  const school = await visit(await linkFrom(phone));
  await press(school, 'Yes, it is my link');
  await expect(own(school)).toContainText('Ana');

  const other = await openRoom(server.url, 'dots', 1);
  const next = await school.context().newPage();
  await next.goto(`${site(server)}/r/${other.code}`);
  await giveName(next, 'Ben');
  await press(next, 'No, sign them out');
  await expect(own(next)).toContainText('Ben');
  await expect(school.getByRole('heading', { level: 1 })).toHaveText('This room is private');
  await school.reload();
  await expect(school.getByRole('heading', { level: 1 })).toHaveText('This room is private');
  await phone.goto(site(server));
  await expect(button(phone, /^Not .?Ana/)).toBeVisible();
  await expect(listed(phone)).toHaveCount(1);
});

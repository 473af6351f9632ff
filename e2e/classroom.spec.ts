// A tournament as a teacher runs it, with a rude pupil, a late one and one who wanders off.
import { TournamentApi } from '@tableside/client';
import { connectToTournament, must, openTournament, playTournament, serve } from '@tableside/server/testing';
import { remembering } from './screens/open.ts';
import {
  afresh,
  button,
  expect,
  moves,
  nameBox,
  PHONE,
  press,
  prompt,
  results,
  site,
  test,
} from './support/fixtures.ts';

const WALL = { viewport: { width: 1920, height: 1080 } };

async function openAs(visit, server, cup, memory, options = undefined) {
  const page = await visit(undefined, options);
  await remembering(page, { tournaments: { [cup.code]: memory }, preferences: { hints: false } });
  await page.goto(`${site(server)}/t/${cup.code}`);
  await prompt(page).waitFor();
  return page;
}

const chatOf = (page) => page.getByRole('group', { name: 'Chat' });

test('she reads the chat, takes a line down, renames, mutes and withdraws, and the wall shows none of it', async ({
  visit,
}) => {
  const server = await serve();
  const teacher = await visit(site(server));
  await button(teacher, 'Run a tournament').click();
  await teacher.getByLabel('Its name').fill('9b');
  await expect(teacher.getByLabel('Chat')).toHaveValue('phrases');
  await press(teacher, 'Create the tournament');
  await expect(prompt(teacher)).toContainText('Nobody has entered');
  const link = teacher.url();
  const [ana, rude] = [await visit(link), await visit(link)];
  for (const [page, name] of [
    [ana, 'Ana'],
    [rude, 'Bumface'],
  ]) {
    await nameBox(page).fill(name);
    await button(page, 'Enter').click();
    await expect(prompt(page)).toContainText('You are in');
  }
  await press(teacher, 'Start round 1');
  await button(rude, 'Good luck!').click();
  await expect(chatOf(ana)).toContainText('Good luck!');
  await expect(rude.getByLabel('Message')).toBeHidden();

  const wall = await visit(`${link}/wall`, WALL);
  await wall.getByLabel('Language').selectOption('de');
  await wall.getByRole('link', { name: /Tisch 1/ }).click();
  await expect(wall.locator('.invite')).toContainText(link.slice(-6));
  await teacher.getByRole('combobox', { name: 'Chat', exact: true }).selectOption('open');
  for (const words of ['bum', 'bum again']) {
    await rude.getByLabel('Message').fill(words);
    await rude.keyboard.press('Enter');
  }
  const overheard = teacher.getByRole('list', { name: 'Chat at the tables' });
  await expect(overheard).toContainText('bum again');
  await expect(wall.locator('body')).not.toContainText('bum again');
  await afresh(teacher);
  await overheard
    .getByRole('button', { name: /Take down/ })
    .first()
    .click();
  await expect(chatOf(ana)).not.toContainText('bum again');
  await expect(teacher.getByRole('heading', { name: 'Chat at the tables' })).toBeFocused();

  await teacher.getByRole('button', { name: 'Bumface', exact: true }).first().click();
  await teacher.getByRole('textbox', { name: 'Name', exact: true }).fill('Ben');
  await expect(teacher.getByRole('dialog')).toBeVisible();
  await press(teacher, 'Rename');
  await expect(button(teacher, 'Ben').first()).toBeFocused();
  await expect(chatOf(ana)).toContainText('Ben');
  for (const page of [ana, wall, teacher]) await expect(page.locator('body')).not.toContainText('Bumface');
  await afresh(teacher);
  await overheard.getByRole('button', { name: /Mute/ }).first().click();
  await expect(rude.getByText('The organiser has muted you.')).toBeVisible();
  await expect(chatOf(ana)).toHaveCount(0);

  await teacher.getByRole('button', { name: /^Ben/ }).first().click();
  await press(teacher, 'Withdraw');
  await expect(prompt(rude)).toContainText('You are out');
  await expect(teacher.getByLabel('Approve newcomers')).toBeChecked();
  await rude.getByRole('link', { name: 'Watch table 1' }).click();
  await expect(rude.getByText('Visitors cannot speak')).toBeVisible();
  await expect(nameBox(rude)).toHaveCount(0);

  await teacher.getByRole('link', { name: 'Watch table 1' }).click();
  await teacher.getByLabel('Message').fill('Five minutes');
  await teacher.keyboard.press('Enter');
  await expect(chatOf(ana)).toContainText(/organiser.*Five minutes/s);
  await wall.reload();
  await expect(wall.locator('html')).toHaveAttribute('lang', 'de');
  await wall.goto(link);
  await expect(prompt(wall)).toContainText('Round 1 of 3');
});

test('a latecomer who is watching takes the seat that he is given, is warned, and gets it back when let in again', async ({
  visit,
}) => {
  const server = await serve();
  const cup = await openTournament(server.url, 3);
  must(await cup.start(1));
  const late = await openAs(visit, server, cup, { token: await cup.enter('Late') });
  await late.getByRole('link', { name: 'Watch table 1' }).click();
  await nameBox(late).fill('Just looking');
  await late.keyboard.press('Enter');
  await expect(late.getByLabel('Message')).toBeVisible();
  const teacher = await openAs(visit, server, cup, { organiser: cup.token });
  await expect(teacher.getByText(/Late has no table.*0 points/)).toBeVisible();
  await press(teacher, 'Seat at table 1');
  await expect(late.locator('[data-player]').filter({ hasText: 'you' })).toContainText('Late');
  await expect(late.getByText('You took over from a bot')).toBeVisible();

  const entrant = await cup.idOf(3);
  must(await cup.send({ type: 'withdraw', entrant }));
  await late.getByRole('link', { name: 'Watch table 1' }).click();
  await expect(late.locator('[data-player]').first()).toBeVisible();
  must(await cup.send({ type: 'admit', entrant }));
  await expect(late.locator('[data-player]').filter({ hasText: 'you' })).toContainText('Late');
});

test('a replay checks the luck, follows a new name and calls its entrant, and the standings say when it is her turn', async ({
  visit,
}) => {
  const server = await serve();
  const cup = await openTournament(server.url, ['Ana', 'Rude', 'Cleo', 'Dev']);
  const ana = await openAs(visit, server, cup, { token: cup.tokens[0] });
  must(await cup.start(1));
  await ana.waitForURL(/\/r\//);
  await cup.play();
  await ana.goto(`${ana.url()}/matches/1`);
  await button(ana, 'Verified').click();
  await expect(ana.getByRole('dialog')).toContainText(/this browser.*bytes|bytes.*this browser/i);
  await ana.keyboard.press('Escape');

  must(await cup.send({ type: 'rename', entrant: await cup.idOf(1), name: 'Robin' }));
  await expect(ana.locator('[data-player]').filter({ hasText: 'Robin' })).toBeVisible();
  await expect(ana.locator('body')).not.toContainText('Rude');
  must(await cup.send({ type: 'announce', text: 'Eyes front' }));
  await expect(ana.getByText('Organiser: Eyes front').first()).toBeInViewport();
  await press(ana, 'Close');
  must(await cup.start(2));
  for (const token of cup.tokens.slice(1))
    playTournament(connectToTournament(server.url, cup.code, token)).catch(() => undefined);
  await press(ana, 'Go to your table');
  await expect(moves(ana).first()).toBeVisible();
  await press(ana, 'Standings');
  await expect(prompt(ana)).toHaveText('It is your turn at table 1.');
});

test('names are handed out, and one that waits is seen by an organiser who plays too', async ({ visit }) => {
  const server = await serve();
  const cup = await openTournament(server.url, 1, { friendlyNames: 'en' });
  must(await cup.send({ type: 'set', approval: true }));
  const teacher = await openAs(visit, server, cup, { organiser: cup.token, token: cup.tokens[0] });
  const pupil = await visit(teacher.url(), PHONE);
  await expect(button(pupil, 'Enter')).toBeVisible();
  await expect(nameBox(pupil)).toHaveCount(0);
  await button(pupil, 'Enter').tap();
  await expect(prompt(pupil)).toContainText('yet to let you in');
  const { name } = must(await new TournamentApi(server.url).tournament(cup.code, cup.token)).entrants[1];
  await expect(teacher.getByText('asks to enter')).toContainText(name);
  await press(teacher, 'Let in');
  await expect(prompt(teacher)).toBeFocused();
  await expect(prompt(pupil)).toContainText(name);
});

test('ending in the first round gives nobody a place', async ({ visit }) => {
  const server = await serve();
  const cup = await openTournament(server.url, 4);
  must(await cup.start(1));
  must(await cup.send({ type: 'end' }));
  await expect(prompt(await openAs(visit, server, cup, { token: cup.tokens[0] }))).toContainText(
    'nobody has a place',
  );
});

test('a phone only looks in while bots finish its table, and then shows the results', async ({ visit }) => {
  const server = await serve();
  const cup = await openTournament(server.url, ['Ana'], { game: 'dragons-gold', options: {} });
  const ana = await openAs(visit, server, cup, { token: cup.tokens[0] }, PHONE);
  must(await cup.start(1));
  await ana.locator('[data-player]').first().waitFor();
  await ana.evaluate(() => {
    window.draws = 0;
    new MutationObserver(() => window.draws++).observe(document.querySelector('main'), {
      subtree: true,
      childList: true,
    });
  });
  const [{ room }] = (await cup.read()).tables[0];
  must(await cup.send({ type: 'finish-table', table: room }));
  await expect(results(ana)).toBeVisible({ timeout: 60_000 });
  const { inputs } = must(await server.api.record(room, 1));
  expect(await ana.evaluate(() => window.draws)).toBeLessThan(inputs.length / 2);
});

import { readFileSync } from 'node:fs';
import { must, serve } from '@tableside/server/testing';
import {
  afresh,
  button,
  expect,
  expectAccessible,
  PHONE,
  prompt,
  site,
  sitAs,
  test,
} from './support/fixtures.ts';
import { layTable } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';

const nameBox = (page) => page.getByRole('textbox', { name: 'Your name' });
const linkOn = (page) => page.getByLabel('Invitation link').first().inputValue();

async function pressTwice(page, name) {
  await button(page, name).click();
  await afresh(page);
  await button(page, 'Sure? Press again').click();
}

test('a private room: its link works, its code does not, and whoever is removed stays out', async ({
  visit,
}) => {
  const server = await serve();
  const ana = await visit(site(server));
  await button(ana, /^Create a room/)
    .first()
    .click();
  await nameBox(ana).fill('Ana');
  await afresh(ana);
  await ana.getByText('Room name, privacy and pace').click();
  await ana.getByLabel('Room name').fill('Fridays');
  await ana.getByLabel('Private').check();
  await expectAccessible(ana);
  await button(ana, 'Create the room').click();
  await expect(ana).toHaveTitle(/Fridays/);
  const link = await linkOn(ana);
  expect(ana.url()).toBe(link);

  const ben = await visit(link.split('#')[0], PHONE);
  await expect(ben.getByRole('heading')).toHaveText('This room is private');
  await ben.getByLabel('Room code or link').fill(`Come to ${link}!`);
  await button(ben, 'Join').click();
  await nameBox(ben).fill('Ben');
  await button(ben, 'Take a seat').click();
  const [tv] = await Promise.all([
    ana.waitForEvent('popup'),
    ana.getByRole('link', { name: 'Big screen' }).click(),
  ]);
  const stranger = await visit(`${link}.`);
  await expect(nameBox(stranger)).toBeVisible();

  await button(ana, 'Actions for Ben').click();
  await pressTwice(ana, 'Remove');
  await expect(stranger.getByRole('heading')).toHaveText('This room is private');
  await expect(stranger.getByText('This room is private')).toHaveCount(1);
  await expect.poll(() => linkOn(ana)).not.toBe(link);
  const renewed = await linkOn(ana);
  await expect(tv.getByRole('img', { name: `QR code for ${renewed}` })).toBeVisible();
  await expect(ben.getByRole('heading')).toHaveText('You are out of this room');
  await ben.goto('about:blank');
  await ben.goto(renewed);
  await expect(ben.getByRole('heading')).toHaveText('You are out of this room');

  await button(ana, /People and room/).click();
  await expect(button(ana, 'Let back in')).toBeVisible();
  await expectAccessible(ana);
  await button(ana, 'Let back in').click();
  await expect(button(ana, 'Let back in')).toBeHidden();
  await button(ben, 'Try again').click();
  await expect(nameBox(ben)).toBeVisible();
});

test("a private room's history has its totals, its replays and its CSV, and the lobby's short hash verifies a record", async ({
  visit,
}) => {
  const server = await serve();
  const { code, tokens, players } = await layTable(server, POSITIONS['deep-sea-finale']);
  must(await players[0].send({ type: 'set-room', private: true }));
  const page = await sitAs(await visit(), site(server), code, tokens[1]);
  await button(page, /People and room/).click();
  await button(page, 'History').click();
  const history = page.getByRole('dialog', { name: 'History' });
  const { result, places, commitment } = players[0].snapshot.room.history[0];
  await expect(
    history.getByRole('row', { name: `${places[1]} Ben ${result.scores[1]}` }).last(),
  ).toBeVisible();
  const [csv] = await Promise.all([page.waitForEvent('download'), button(page, 'Matches as CSV').click()]);
  expect(readFileSync(await csv.path(), 'utf8')).toMatch(/^\uFEFF"Match".*"Ben"/s);

  const [replay] = await Promise.all([
    page.waitForEvent('popup'),
    history.getByRole('link', { name: 'Replay' }).click(),
  ]);
  await expect(prompt(replay)).toBeVisible();
  await expect((await visit(replay.url().split('#')[0])).getByText('This room is private')).toBeVisible();
  const record = must(await server.api.record(code, 1, tokens[0]));
  await replay.goto(`${site(server)}/verify`);
  await replay.getByLabel(/^The hash/).fill(`${commitment.slice(0, 12)}…`);
  await replay.getByLabel('Record file').setInputFiles({
    name: 'r.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(record)),
  });
  await expect(button(replay, 'Verified')).toBeVisible();
});

import { readFileSync } from 'node:fs';
import { autoplay, connect, seatTable, serve, SkippingClock } from '@tableside/server/testing';
import {
  button,
  expect,
  expectAccessible,
  expectToFit,
  moves,
  PHONE,
  prompt,
  sitAs,
  site,
  test,
  tokenIn,
} from './support/fixtures.ts';

test('an evening: Dots, then Deep Sea on the same link, a lost phone, the big screen and a replay', async ({
  visit,
}) => {
  const clock = new SkippingClock();
  const server = await serve({ clock });
  const { code, tokens, players } = await seatTable(server.url, 'dots', 2, { rules: 'hunt', games: 1 });
  const [ana, ben] = [await visit(), await visit(undefined, PHONE)];
  await ana.clock.install();
  for (const [seat, page] of [ana, ben].entries()) await sitAs(page, site(server), code, tokens[seat]);
  const tv = await visit(`${site(server)}/r/${code}/tv`, { viewport: { width: 1920, height: 1080 } });
  for (const level of ['easy', 'strong']) await button(ana, `Add ${level} bot`).click();
  await button(ben, 'Log and chat').tap();
  await ben.getByRole('textbox', { name: 'Message' }).fill('<b>hello</b>');
  await button(ben, 'Send').click();
  await expect(ana.getByRole('group', { name: 'Chat' })).toContainText('<b>hello</b>');
  await button(ana, 'Start the game').click();
  for (const player of players) autoplay(player);
  await players[0].until(({ winners }) => winners);
  for (const player of players) player.close();

  await button(ben, 'Log and chat').tap();
  await button(ana, 'Change game').click();
  await ana.getByRole('combobox', { name: 'Game', exact: true }).selectOption('deep-sea');
  await expect(ben.getByRole('region', { name: 'This evening' })).toContainText('1. Dots');
  await button(ana, 'Start the game').click();
  await expect(tv.getByText('Round 1 of 3')).toBeVisible();
  await expect(tv.getByRole('img', { name: `QR code for ${site(server)}/r/${code}` })).toBeVisible();
  await expectToFit(tv, 4);
  await expectAccessible(tv);
  await tv.close();

  await ben.context().close();
  await expect(ana.getByRole('img', { name: 'away' })).toBeVisible();
  await clock.skip(10_000);
  await ana.clock.fastForward(10_000);
  await button(ana, 'Let a bot cover').click();
  await expect(ana.getByRole('img', { name: 'bot covering' })).toBeVisible();
  await moves(ana).first().click();
  await ana.getByRole('button', { name: 'People and room' }).click();
  await button(ana, 'Actions for Ben').click();
  await expectAccessible(ana);
  await button(ana, 'Give the seat back by link').click();
  const pass = await ana.getByLabel('Seat link', { exact: true }).inputValue();
  const tablet = await visit(pass);
  await expect(tablet.getByRole('listitem').filter({ hasText: /Ben\s*you/ })).toBeVisible();
  await expect(ana.getByRole('group', { name: 'What happened' })).toContainText(
    /Ben’s seat moved to another device.*Ben is back/s,
  );
  await expect((await visit(pass)).getByText('This seat link has been used')).toBeVisible();
  const link = ana.url();
  await ana.goto(site(server));

  const token = await tokenIn(tablet, code);
  await tablet.close();
  const both = [await connect(server.url, code, tokens[0]), await connect(server.url, code, token)];
  for (const player of both) autoplay(player);
  await both[0].until(({ winners }) => winners);
  await ana.goto(link);
  const [replay] = await Promise.all([
    ana.waitForEvent('popup'),
    ana.getByRole('link', { name: 'Watch the replay' }).click(),
  ]);

  await expect(replay.getByRole('img', { name: /^Luck/ })).toBeVisible();
  await button(replay, 'Step forward').click();
  await expect(replay.getByText(/^Move 1 of/)).toBeVisible();
  await button(replay, 'Play').click();
  await expect(replay.getByText(/^Move 2 of/)).toBeVisible();
  await button(replay, 'Pause').click();
  const values = replay
    .getByRole('img', { name: /The path from the top/ })
    .locator('text', { hasText: '15' });
  await expect(values).toHaveCount(2);
  await replay.getByLabel('View', { exact: true }).selectOption({ label: 'Ben' });
  await expect(values).toHaveCount(0);
  await expectToFit(replay, 4);
  await expectAccessible(replay);
  await replay.getByRole('slider').press('End');
  await expect(prompt(replay)).toContainText(/win/);

  // The page refuses an altered record too.
  const [download] = await Promise.all([
    replay.waitForEvent('download'),
    replay.getByRole('link', { name: 'Download the record' }).click(),
  ]);
  const record = readFileSync(await download.path(), 'utf8');
  await replay.goto(`${site(server)}/verify`);
  const upload = (text) =>
    replay
      .getByLabel('Record file')
      .setInputFiles({ name: 'record.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await upload(record.replace('"turnBack": false', '"turnBack": true'));
  await expect(replay.getByRole('alert')).toContainText('Move 1 of');
  await expectAccessible(replay);
  await upload(`\uFEFF${record.replaceAll('\n', '\r\n')}`);
  await expect(button(replay, 'Verified')).toBeVisible();
});

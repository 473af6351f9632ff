import { must, playUntil, seatTable, serve } from '@tableside/server/testing';
import { expect, log, PHONE, press, prompt, sitAs, site, test } from './support/fixtures.ts';

const missed = (page) => page.getByRole('dialog', { name: 'While you were away' });

test('someone who comes back to an unhurried room is shown what they missed, once, and how long they have', async ({
  visit,
}) => {
  const server = await serve();
  const { code, tokens, players } = await seatTable(server.url, 'deep-sea', 3);
  const turnTo = (seat) => playUntil(players, ({ view }) => view.turn === seat);
  must(await players[0].send({ type: 'set-room', unhurried: true }));
  const laptop = await sitAs(await visit(), site(server), code, tokens[0]);
  await laptop.getByLabel('Turn clock').selectOption('1 day');
  await press(laptop, 'Start the game');
  await Promise.all(players.map((player) => player.until(({ view }) => view)));
  for (const seat of [0, 1, 2]) await turnTo(seat);
  await expect(prompt(laptop)).toContainText('Cleo');
  const seen = await log(laptop).getByRole('listitem').count();
  await laptop.goto(`${server.url}/healthz`);
  await turnTo(0);

  await laptop.goto(`${site(server)}/r/${code}`);
  await expect(missed(laptop)).toBeVisible();
  const lines = await log(laptop).getByRole('listitem').allInnerTexts();
  expect(await missed(laptop).getByRole('listitem').allInnerTexts()).toEqual(lines.slice(seen));
  await press(laptop, 'Got it');
  await expect(laptop.getByRole('timer', { name: '23 hours left' })).toHaveText('23h');
  await laptop.reload();
  await laptop.waitForLoadState('networkidle');
  await expect(missed(laptop)).toBeHidden();

  // A device that has seen nothing begins after the player's own last move.
  const phone = await sitAs(await visit(undefined, PHONE), site(server), code, tokens[0]);
  await expect(missed(phone)).toContainText(/Ben.*Cleo/s);
  // A diver who carries a chip has used air as their turn began, which is news to them.
  await expect(missed(phone)).not.toContainText(/You (?!used \d+ air)/);
});

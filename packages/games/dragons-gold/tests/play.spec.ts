import {
  button,
  choices,
  continueTo,
  enter,
  expect,
  layTable,
  moves,
  PHONE,
  prompt,
  results,
  scene,
  sitAs,
  site,
  test,
  type Locator,
  type Page,
} from '@tableside/e2e';
import { must, playOne, playUntil, serve, SkippingClock, startTable } from '@tableside/server/testing';
import { fairSplit } from '../rules/index.ts';
import { positions } from './positions.ts';

async function drag(page: Page, from: Locator, to: Locator) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
}
const size = (stones) => Object.values(stones).reduce((a, b) => a + b, 0);
const tray = (page, name) => page.getByRole('group', { name: `${name}’s tray` });
const NAMES = ['Ana', 'Ben', 'Cleo'];
/** Enough for four pages on a busy machine to drag a deal together. */
const SECONDS = 60;

// The pages do each kind of thing once. After that, programs with the same tokens do it.
test(
  'a whole game, with a dragged deal, a timeout, both thefts, a trade and a card',
  { tag: '@busy' },
  async ({ visit }) => {
    test.slow();
    const clock = new SkippingClock();
    const server = await serve({ clock });
    const options = { negotiationSeconds: SECONDS };
    const { code, tokens, players } = await layTable(server, { ...positions.first, options });
    const pages = [];
    for (const token of tokens) pages.push(await sitAs(await visit(), site(server), code, token));
    const spectator = await visit();
    await spectator.clock.install();
    await spectator.goto(`${site(server)}/r/${code}`);
    await expect(prompt(spectator)).toBeVisible();
    const said = spectator.locator('[data-announcer]');
    const viewOf = (seat) => players[seat].snapshot.view;
    const seen = new Set();

    /** Does something in a page, and waits until every client has seen its effect. */
    async function acting(seat, action) {
      const before = JSON.stringify(viewOf(seat));
      await action(pages[seat]);
      await players[seat].until(({ view }) => JSON.stringify(view) !== before);
      await Promise.all(players.map((player) => player.sync()));
    }
    const send = (seat, move) => acting(seat, async () => must(await players[seat].move(move)));
    const press = (seat, name) =>
      acting(seat, async (page) => {
        const choice = button(page, name).and(choices(page)).first();
        await continueTo(choice);
        await enter(choice);
      });

    async function place({ turn, hand, dragons, players: parties }) {
      const playable = pages[turn].locator('[data-hand] button:has(.playing:not(.dim))');
      const hasCard = !seen.has('card') && hand.length > 0;
      if (hasCard || !seen.has('keys'))
        await continueTo(pages[turn].locator('.adventurer[aria-disabled="false"]').first());
      if (hasCard && (await playable.count()) > 0) {
        await playable.first().click();
        if (await button(pages[turn], 'Swap dragon A').isVisible())
          await button(pages[turn], 'Swap dragon A').click();
        await acting(turn, (page) => moves(page).first().click());
        await expect(said).toContainText(`${NAMES[turn]} played`);
        return seen.add('card');
      }
      // Everyone piles onto one dragon, weakest first, which brings thieves with and without their magicians.
      const order =
        turn === 0
          ? ['thief', 'magician', 'knight', 'champion']
          : ['magician', 'thief', 'knight', 'champion'];
      const active = order.filter((kind) => parties[turn].adventurers[kind] === 'active');
      const lair = dragons.findIndex(Boolean);
      const [letter, adventurer] = [
        'ABCD'[lair],
        pages[turn].getByRole('button', { name: `${active[0]}: active` }),
      ];
      if (!seen.has('drag')) {
        seen.add('drag');
        return acting(turn, (page) =>
          drag(page, adventurer, page.getByRole('group', { name: `Dragon ${letter}` })),
        );
      }
      if (seen.has('keys')) return send(turn, { type: 'place', adventurer: active[0], dragon: lair });
      seen.add('keys');
      await enter(adventurer);
      return press(turn, `Send your ${active[0]} to dragon ${letter}`);
    }

    async function negotiate({ negotiation: { seats, pile }, lost }) {
      const [first, second] = seats;
      if (seen.has('deal') && !seen.has('timeout') && viewOf(0).deck.dragons < 11) {
        await continueTo(spectator.locator('.bargain:not(.urgent)'));
        const skipped = players[0].remainingMs() - 9000;
        await clock.skip(skipped);
        await spectator.clock.fastForward(Math.round(skipped));
        await expect(spectator.locator('.bargain.urgent')).toBeVisible();
        await clock.skip(9000);
        await expect(scene(spectator)).toContainText('The treasure is lost!');
        await Promise.all(
          players.map((player) => player.until(({ view }) => view.lost === lost + size(pile))),
        );
        return seen.add('timeout');
      }
      if (!seen.has('deal')) {
        const page = pages[first];
        await continueTo(button(page, 'Deal?'));
        await button(page, 'Deal?').click();
        await expect(spectator.getByRole('group', { name: 'Chat' })).toContainText('Deal?');
        for (const [colour, count] of Object.entries(pile).slice(0, 2)) {
          const stone = button(page, new RegExp(`^${colour}.* in the pile`)).first();
          if (count > 1) await stone.dblclick();
          await acting(first, () => drag(page, stone, tray(page, NAMES[second])));
          await expect(
            tray(spectator, NAMES[second]).getByRole('img', { name: new RegExp(`^${colour}`) }),
          ).toHaveCount(count);
        }
        if (size(viewOf(0).negotiation.pile) > 0) await press(first, 'Fair split');
        await Promise.all(seats.map((seat) => press(seat, 'Agree')));
        seen.add('deal');
      } else {
        const { negotiation, kill } = viewOf(first);
        await send(first, { type: 'propose', shares: fairSplit(negotiation, kill) });
        for (const seat of seats) await send(seat, { type: 'agree', deal: viewOf(seat).negotiation.deal });
      }
      return Promise.all(
        players.map((player) =>
          player.until(
            ({ view }) => !view.negotiation || view.negotiation.changes.every((count) => count === 0),
          ),
        ),
      );
    }

    async function steal({ turn, theft }) {
      const kind = theft.open ? 'open theft' : 'blind theft';
      if (seen.has(kind)) return playOne(players);
      await press(turn, new RegExp(`^${NAMES[theft.victims[0]]}`));
      if (theft.open) await press(turn, /^Take /);
      await expect(said).toContainText(`${NAMES[turn]} stole a stone from`);
      expect(await spectator.locator('body').textContent()).not.toMatch(/stole 1 /);
      return seen.add(kind);
    }

    async function trade() {
      const from = [0, 1, 2].find((seat) => size(viewOf(seat).hoard) > 0);
      const to = (from + 1) % 3;
      const [colour] = Object.keys(viewOf(from).hoard);
      const held = viewOf(to).hoard[colour] ?? 0;
      await continueTo(button(pages[from], `Trade with ${NAMES[to]}`));
      await button(pages[from], `Trade with ${NAMES[to]}`).click();
      for (const [seat, answer] of [
        [from, 'Withdraw'],
        [to, 'Accept'],
      ]) {
        await pages[from].getByRole('button', { name: `You give: add ${colour}` }).click();
        await press(from, `Make the offer to ${NAMES[to]}`);
        await expect(spectator.getByText('Offers are secret')).toBeVisible();
        await press(seat, answer);
      }
      expect(viewOf(to).hoard[colour]).toBe(held + 1);
      for (const seat of [0, 1, 2]) await press(seat, 'I am done');
      seen.add('trade');
    }

    for (let view = viewOf(0); view.step !== 'over'; view = viewOf(0)) {
      await { place, negotiate, steal, market: trade }[view.step](viewOf(view.turn ?? 0));
      // Moves that are sent by socket come faster than four pages can draw them.
      await Promise.all(pages.map((page) => page.evaluate(() => undefined)));
    }

    expect([...seen].sort()).toEqual([
      'blind theft',
      'card',
      'deal',
      'drag',
      'keys',
      'open theft',
      'timeout',
      'trade',
    ]);
    for (const page of [...pages, spectator]) await continueTo(results(page));
    const totals = viewOf(0).scores.map(({ total }) => total);
    await expect(results(spectator).locator('.score')).toHaveText(totals.sort((a, b) => b - a).map(String));
    const parts = await results(spectator)
      .getByRole('listitem')
      .first()
      .getByRole('definition')
      .allInnerTexts();
    expect(parts.reduce((sum, part) => sum + Number(part), 0)).toBe(totals[0]);
  },
);

test('taps and keys move stones, skewed clocks agree, and a split that changes under a finger is not agreed', async ({
  visit,
}) => {
  const server = await serve();
  const { code, tokens, players } = await startTable(server.url, 'dragons-gold', 3, {
    negotiationSeconds: 300,
  });
  await playUntil(players, ({ view }) => view.negotiation && size(view.negotiation.pile) > 2);
  const [first, second] = players[0].snapshot.view.negotiation.seats;
  const [phone, laptop] = [await visit(undefined, PHONE), await visit()];
  for (const [page, seat, minutes] of [
    [phone, first, 5],
    [laptop, second, -5],
  ]) {
    await page.addInitScript((skew) => {
      const now = Date.now;
      Date.now = () => now() + skew;
    }, minutes * 60_000);
    await sitAs(page, site(server), code, tokens[seat]);
  }
  const gap = async () => {
    const [fast, slow] = await Promise.all(
      [phone, laptop].map(async (page) => Number(await page.getByRole('timer').innerText())),
    );
    return Math.max(Math.abs(fast - slow), Math.abs(fast - Math.ceil(players[0].remainingMs() / 1000)));
  };
  await expect.poll(gap).toBeLessThanOrEqual(1);

  const inPile = (page) => page.getByRole('group', { name: 'Pile' }).locator('[data-stone]').first();
  await inPile(phone).tap();
  await button(phone, `Move to ${NAMES[second]}’s tray`).tap();
  await expect(tray(laptop, NAMES[second]).locator('[data-stone]')).toHaveCount(1);
  await enter(inPile(laptop));
  await enter(button(laptop, `Move to ${NAMES[first]}’s tray`));
  await expect(prompt(laptop)).toBeFocused();
  await expect(tray(phone, NAMES[first]).locator('[data-stone]')).toHaveCount(1);

  await button(laptop, 'Fair split').click();
  await button(phone, 'Agree').tap();
  await expect(tray(laptop, NAMES[first]).getByRole('img', { name: 'Agreed' })).toBeVisible();
  await button(laptop, 'Agree').hover();
  await laptop.mouse.down();
  await players[first].sync();
  const { shares } = players[first].snapshot.view.negotiation;
  const from = shares.findIndex((share, seat) => seat !== first && size(share) > 0);
  must(await players[first].move({ type: 'shift', colour: Object.keys(shares[from])[0], from, to: first }));
  await expect(laptop.getByRole('img', { name: 'Agreement withdrawn' })).toBeVisible();
  await expect(button(laptop, 'Agree')).toBeEnabled();
  await laptop.mouse.up();
  await expect(laptop.getByRole('alert')).toContainText('just changed');
  await players[first].sync();
  expect(players[first].snapshot.view.negotiation.agreed).toEqual([]);
});

import type { Locator, Page } from '@playwright/test';
import { quickRandom } from '@tableside/rules';
import { must, playOne, playUntil, serve } from '@tableside/server/testing';
import {
  afresh,
  button,
  expect,
  LAPTOP,
  moves,
  movesSentBy,
  PHONE,
  prompt,
  results,
  test,
} from './support/fixtures.ts';
import { openPosition } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';

const GAP_S = 0.3;
const message = (page: Page) => page.getByRole('textbox', { name: 'Message' });

async function open(visit, name: string, options = {}, changes = {}) {
  const page = await visit(undefined, options);
  const sent = movesSentBy(page);
  return { page, sent, ...(await openPosition(page, await serve(), { ...POSITIONS[name], ...changes })) };
}

/**
 * Two presses, with something happening between them. They are stamped as 300 ms apart, however long the machine takes.
 * The wait between them outlasts the time that a new control takes to settle, so only their being a pair protects it.
 */
async function pressTwice(control: Locator, by: 'mouse' | 'finger' | 'Enter', between = async () => {}) {
  const page = control.page();
  await afresh(page);
  const session = await page.context().newCDPSession(page);
  const { x, y, width, height } = await control.boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2 };
  if (by === 'Enter') await control.focus();
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + GAP_S]) {
    const events = {
      mouse: ['mousePressed', 'mouseReleased'].map((type) => [
        'Mouse',
        { type, ...spot, button: 'left', clickCount: 1 },
      ]),
      finger: [
        ['Touch', { type: 'touchStart', touchPoints: [spot] }],
        ['Touch', { type: 'touchEnd', touchPoints: [] }],
      ],
      Enter: ['keyDown', 'keyUp'].map((type) => [
        'Key',
        { type, key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
      ]),
    }[by];
    for (const [kind, event] of events)
      await session.send(`Input.dispatch${kind}Event`, { ...event, timestamp });
    if (timestamp === start) await Promise.all([between(), page.waitForTimeout(400)]);
  }
  await page.waitForTimeout(100);
  await session.detach();
}

test('a message begun in the lobby survives the start of the match, and its spaces play nothing', async ({
  visit,
}) => {
  const { page, sent, players } = await open(visit, 'deep-sea-lobby');
  await message(page).click();
  await page.keyboard.type('wait for');
  must(await players[0].send({ type: 'configure', game: 'dragons-gold' }));
  await expect(page).toHaveTitle(/Dragon/);
  must(await players[0].send({ type: 'configure', game: 'deep-sea' }));
  must(await players[0].send({ type: 'start' }));
  await Promise.all(players.map((player) => player.sync()));
  await playUntil(players, ({ view }) => view.turn === 0);
  await expect(button(page, 'Dive')).toBeVisible();
  await page.keyboard.type(' me please\n');
  await players[1].until(({ chat }) => chat.at(-1).text === 'wait for me please');
  expect(sent).toEqual([]);
});

for (const [position, name, by, count] of [
  ['dots-first', 'Got it', 'finger', 0],
  ['dots-first', 'Got it', 'Enter', 0],
  ['dots-game-end', 'Continue', 'Enter', 0],
  ['deep-sea-first', 'Dive', 'Enter', 1],
  ['deep-sea-roll', 'Turn back', 'finger', 1],
  ['dragons-gold-theft', 'Continue', 'finger', 0],
  ['dragons-gold-theft', 'Continue', 'Enter', 0],
]) {
  test(`"${name}" pressed twice by ${by} in ${position} is one act`, async ({ visit }) => {
    const { page, sent } = await open(visit, position, PHONE, { press: [] });
    await pressTwice(button(page, name), by);
    await expect(button(page, name)).toBeHidden();
    await expect(page.locator('[data-choice]:focus, dialog')).toHaveCount(0);
    expect(sent).toHaveLength(count);
  });
}

test('Enter twice on the Agree that makes a deal goes on to no theft', async ({ visit }) => {
  const until = ({ negotiation, kill, players }) =>
    negotiation?.seats.length === negotiation?.agreed.length + 1 &&
    negotiation.seats.includes(0) &&
    !negotiation.agreed.includes(0) &&
    kill.attackers.find(({ adventurer }) => adventurer === 'thief')?.seat === 0 &&
    players.every(({ stones }) => stones > 0);
  const { page, sent, players } = await open(visit, 'dragons-gold-negotiation', {}, { until });
  await expect(button(page, 'Agree')).toBeEnabled();
  await pressTwice(button(page, 'Agree'), 'Enter');
  expect(sent).toMatchObject([{ type: 'agree' }]);
  expect(players[0].snapshot.view).toMatchObject({ step: 'steal', turn: 0 });
  await expect(prompt(page)).toBeFocused();
});

test('a double click on Rematch starts one match, with no error and no move', async ({ visit }) => {
  const { page, sent } = await open(visit, 'dots-finale');
  await pressTwice(button(page, 'Rematch'), 'mouse');
  await expect(results(page)).toBeHidden();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(sent).toEqual([]);
});

test('a choice that appears under a pointer takes no press until it could have been seen', async ({
  visit,
}) => {
  const { page, sent, players } = await open(visit, 'deep-sea-first');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  const { x, y, width, height } = await button(page, 'Dive').boundingBox();
  await playOne(players);
  await expect(button(page, 'Leave it')).toBeVisible();
  await page.mouse.click(x + width / 2, y + height / 2);
  await afresh(page);
  expect(sent).toEqual([]);
  await page.clock.resume();
  // Events are stamped by the page's clock, on which no time has passed since the first press.
  await afresh(page);
  await button(page, 'Leave it').click();
  await expect.poll(() => sent).toEqual([{ type: 'pass' }]);
});

test('a number typed at Dots is played only by Enter in its own box, as it was typed', async ({ visit }) => {
  const until = ({ turn, numbers }) =>
    turn === 0 && ![1, 3, 7, 19].some((number) => numbers.includes(number));
  const { page, sent } = await open(visit, 'dots-first', {}, { until, hints: false });
  await page.keyboard.type('7');
  await expect(prompt(page)).toHaveText('Press Enter to add 7.');
  while (!(await button(page, 'How to play').evaluate((rules) => rules === document.activeElement)))
    await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.type('213\n');
  await expect(page.getByRole('alert')).toContainText('1 to 20');
  await page.keyboard.type('see you at 7\n');
  expect(sent).toEqual([]);
  await page.keyboard.type('1۹\n');
  await expect.poll(() => sent).toEqual([{ type: 'add', number: 19 }]);
});

test('what is typed after a click on Send is more chat, and a message that was begun outlasts a reload', async ({
  visit,
}) => {
  const until = ({ turn, numbers }) => turn === 0 && !numbers.includes(13);
  const { page, sent, players } = await open(visit, 'dots-first', {}, { until });
  await message(page).fill('How old are you?');
  await page.reload();
  await button(page, 'Send').click();
  await page.waitForTimeout(1600);
  await page.keyboard.type('13\n');
  await expect
    .poll(() => players[1].snapshot.chat.slice(-2))
    .toMatchObject([{ text: 'How old are you?' }, { text: '13' }]);
  expect(sent).toEqual([]);
});

test('what someone goes on typing after they are muted makes no move', async ({ visit }) => {
  const until = ({ turn, numbers }) => turn === 0 && !numbers.includes(13);
  const { page, sent, players } = await open(visit, 'dots-first', {}, { until });
  await message(page).click();
  must(await players[0].send({ type: 'make-host', member: 'm1' }));
  must(await players[1].send({ type: 'mute', member: 'm0', muted: true }));
  await expect(page.getByText('The host has muted you.')).toBeVisible();
  await page.keyboard.type('13\n');
  await afresh(page);
  expect(sent).toEqual([]);
});

test('taps that hurry the board do not take the chip that turns up under them', async ({ visit }) => {
  const { page, sent, players } = await open(visit, 'deep-sea-first', { reducedMotion: 'no-preference' });
  const tags = await Promise.all(
    (await page.getByRole('img', { name: /a roll of/ }).all()).map((tag) => tag.boundingBox()),
  );
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await playOne(players);
  await expect(page.locator('.tumbling').first()).toBeVisible();
  const { x, y, width } = tags[players[0].snapshot.view.lastRoll.steps - 2];
  async function tapAndWait(ms) {
    await page.mouse.click(x + width / 2, y);
    await page.clock.runFor(ms);
  }
  for (const ms of [700, 700, 1100]) await tapAndWait(ms);
  await afresh(page);
  expect(sent).toEqual([]);
  await tapAndWait(0);
  await expect.poll(() => sent).toEqual([{ type: 'take' }]);
});

const SENTENCES = ['wait for me please', 'is it 7 or 12', 'ok 3', 'a b c d e'];

for (const [seed, position, window] of [
  [1, 'dots-first', PHONE],
  [2, 'dots-first', LAPTOP],
  [3, 'deep-sea-first', PHONE],
  [4, 'deep-sea-first', LAPTOP],
  [5, 'dragons-gold-first', PHONE],
  [6, 'dragons-gold-first', LAPTOP],
]) {
  test(`mashing at ${position} makes no unaimed move (seed ${seed})`, async ({ visit }) => {
    const { page, sent, players } = await open(visit, position, {
      ...window,
      reducedMotion: 'no-preference',
    });
    const random = quickRandom(seed);
    const pointer = window === PHONE ? 'finger' : 'mouse';
    const talk = page.getByRole('button', { name: /^Log and chat/ });
    /** The table moves on, for this player too, as it would with a bot covering or a second device. */
    const change = async () => {
      if (!players[0].snapshot.winners) await playOne(players);
    };
    const toMyTurn = () => playUntil(players, ({ view, winners }) => winners || view.turn === 0);
    async function typeAmidChanges(sentence: string) {
      for (const word of sentence.split(/(?= )/)) {
        await page.keyboard.type(word);
        await change();
      }
      await page.keyboard.press('Enter');
    }

    const mashes = {
      async chat() {
        await afresh(page);
        if (window === PHONE) await talk.tap();
        await message(page).click();
        const sentence = `${random.pick(SENTENCES)} ${players[1].snapshot.chat.length}`;
        await typeAmidChanges(sentence);
        await expect.poll(() => players[1].snapshot.chat.at(-1).text).toBe(sentence);
        if (window === PHONE) await page.keyboard.press('Escape');
        await prompt(page).focus();
      },
      async talkToNobody() {
        await prompt(page).focus();
        await typeAmidChanges(random.pick(SENTENCES));
      },
      async hammer() {
        await prompt(page).focus();
        for (let count = 0; count < 6; count++) {
          await page.keyboard.press(random.pick(['Enter', 'Space']));
          await change();
        }
      },
      async closeRules() {
        await afresh(page);
        await button(page, 'How to play').click();
        await pressTwice(button(page, 'Close'), random.pick([pointer, 'Enter']), toMyTurn);
      },
      /** Answers with the number of moves that it meant. */
      async doubleMove() {
        await toMyTurn();
        await page.waitForTimeout(200);
        await page.keyboard.press('Escape');
        await page.waitForTimeout(400);
        const offered = await moves(page).or(button(page, 'Continue')).or(button(page, 'Got it')).all();
        if (offered.length === 0) return 0;
        const control = random.pick(offered);
        const isMove = (await control.getAttribute('data-choice')) === 'move';
        await pressTwice(control, random.pick([pointer, 'Enter']), async () => {
          await page.waitForTimeout(100);
          await Promise.all(players.map((player) => player.sync()));
          await toMyTurn();
          await page.evaluate(() =>
            document.querySelector('main').dispatchEvent(new Event('pointerdown', { bubbles: true })),
          );
        });
        return Number(isMove);
      },
    };

    let meant = 0;
    const names = Object.keys(mashes);
    for (const name of random.shuffle([...names, ...names, 'doubleMove', 'doubleMove'])) {
      meant += (await mashes[name]()) ?? 0;
      await Promise.all(players.map((player) => player.sync()));
      expect(sent, name).toHaveLength(meant);
    }
  });
}

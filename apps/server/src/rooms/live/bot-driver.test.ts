import { bots, games } from '@tableside/games';
import { sizeOf, treasureOf } from '@tableside/games/dragons-gold/rules';
import { expect, test } from 'vitest';
import { inlineThinker } from '../../bots/thinker.ts';
import { FakeClock } from '../../testing/fake-clock.ts';
import { serve } from '../../testing/serve.ts';
import { connect, must, nextMove, playUntil, startTable } from '../../testing/table.ts';

/** A match of Dots in which it is a bot's turn. `asked` has each question, for the test to answer. */
async function botToMove() {
  const asked = [];
  const think = (question) => new Promise((resolve, reject) => asked.push({ question, resolve, reject }));
  const clock = new FakeClock();
  const { url } = await serve({ clock, thinker: { think, close: async () => undefined } });
  const { players } = await startTable(url);
  await playUntil(players, ({ view }) => view.turn === 1);
  must(await players[1].send({ type: 'stand' }));
  await clock.advance(0);
  const [host] = players;
  const { added } = host.snapshot.view;
  const addedSince = async () => {
    await clock.advance(0);
    await host.sync();
    return host.snapshot.view.added[1] - added[1];
  };
  return { asked, clock, host, addedSince };
}

const answerTo = ({ question }) => inlineThinker(games, bots).think(question);

test('a room takes commands while its bot thinks, and then the move', async () => {
  const { asked, host, addedSince } = await botToMove();
  must(await host.send({ type: 'chat', text: 'Take your time' }));
  asked[0].resolve(await answerTo(asked[0]));
  expect([await addedSince(), asked.length]).toEqual([1, 1]);
});

test('an answer for a room that has moved on is dropped, and the room asks again only then', async () => {
  const { asked, clock, host, addedSince } = await botToMove();
  for (const type of ['pause', 'resume']) must(await host.send({ type }));
  await clock.advance(0);
  expect(asked).toHaveLength(1);
  asked[0].resolve(await answerTo(asked[0]));
  expect([await addedSince(), asked.length]).toEqual([0, 2]);
});

test.each([
  ['fails', ({ reject }) => reject(new Error('The thread died'))],
  [
    'moves illegally',
    ({ resolve }) => resolve({ notes: {}, act: { seat: 1, what: { type: 'add', number: 99 } } }),
  ],
])('a bot that %s makes a random move instead', async (_, answer) => {
  const { asked, addedSince } = await botToMove();
  answer(asked[0]);
  expect(await addedSince()).toBe(1);
});

test('a room that finds the backlog full asks again a second later', async () => {
  const { asked, clock, addedSince } = await botToMove();
  asked[0].resolve('busy');
  await clock.advance(1000);
  expect([await addedSince(), asked.length]).toEqual([0, 2]);
});

/** One person and two strong bots, in a negotiation that includes the person. */
async function bargainingWithBots() {
  const clock = new FakeClock();
  const { url, api } = await serve({ clock }, { BOT_DELAY_MS: '800' });
  const { code, token } = must(
    await api.createRoom({ game: 'dragons-gold', name: 'Ana', options: { cards: false } }),
  );
  const ana = await connect(url, code, token);
  const pass = async (ms) => [await clock.advance(ms), await ana.sync()];
  for (const type of ['add-bot', 'add-bot']) must(await ana.send({ type }));
  for (;;) {
    const { view, room } = ana.snapshot;
    const { negotiation, kill } = view ?? {};
    if (negotiation?.seats.includes(0) && sizeOf(treasureOf(negotiation)) >= 6) return { ana, pass, kill };
    if (room.status !== 'playing') must(await ana.send({ type: 'start' }));
    else if (nextMove(ana) !== undefined) must(await ana.move(nextMove(ana)));
    await pass(500);
  }
}

test('bots protest at a person who takes everything, and let the treasure vanish rather than agree', async () => {
  const { ana, pass, kill } = await bargainingWithBots();
  const { lost, negotiation } = ana.snapshot.view;
  const treasure = treasureOf(negotiation);
  while (ana.snapshot.view.negotiation && ana.snapshot.view.kill.id === kill.id) {
    must(await ana.move({ type: 'propose', shares: [treasure, {}, {}] }));
    must(await ana.move({ type: 'agree', deal: ana.snapshot.view.negotiation.deal }));
    await pass(2500);
  }
  expect(ana.snapshot.view.lost).toBe(lost + sizeOf(treasure));
  expect(ana.snapshot.chat).toMatchObject([{ text: 'Not fair', phrase: 'unfair' }]);
});

test('one bot answers a stock phrase, once', async () => {
  const { ana, pass } = await bargainingWithBots();
  await pass(10_000);
  must(await ana.send({ type: 'chat', text: 'Hurry!', phrase: 'hurry' }));
  await pass(5000);
  expect(ana.snapshot.chat.map(({ phrase }) => phrase)).toEqual(['hurry', 'stands']);
});

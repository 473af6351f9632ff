import { connect, must, nextMove, seatTable, spawnServer, startTable } from '@tableside/server/testing';
import {
  button,
  continueTo,
  enter,
  expect,
  expectToFit,
  moves,
  PHONE,
  prompt,
  results,
  scene,
  site,
  sitAs,
  test,
} from './fixtures.ts';

test('four divers and a spectator play three rounds', async ({ visit }) => {
  const server = await spawnServer();
  const { code, tokens, players } = await seatTable(server.url, 'deep-sea', 4);
  const pages = [];
  for (const [seat, token] of tokens.entries())
    pages.push(await sitAs(await visit(undefined, seat === 3 ? PHONE : {}), site(server), code, token));
  const spectator = await visit(`${site(server)}/r/${code}`, { reducedMotion: 'no-preference' });
  await button(pages[0], 'Start the game').click();

  let dropped = false;
  for (let { view, phase } = await players[0].until((snapshot) => snapshot.view); view.turn !== null;) {
    const { turn, step, path, divers, round } = view;
    const { depth, heading, carried } = divers[turn];
    // Ana never turns back and takes everything, so the air runs out and her chips sink. The others fetch one chip.
    const greedy = turn === 0;
    let name =
      heading === 'up'
        ? 'Swim up'
        : depth === 0
          ? 'Dive'
          : carried.length > 0 && !greedy
            ? 'Turn back'
            : 'Go deeper';
    if (step === 'search' && path[depth - 1].length > 0)
      name = greedy || carried.length === 0 ? 'Take it' : 'Leave it';
    else if (step === 'search') name = greedy && carried.length > 1 && !dropped ? /^Put down/ : 'Keep all';
    dropped ||= name instanceof RegExp;
    const choice = button(pages[turn], name).and(moves(pages[turn])).last();
    await continueTo(choice);
    await enter(choice);
    const answered = phase;
    ({ view, phase } = await players[0].until((snapshot) => snapshot.phase > answered));
    if (view.round === round) continue;
    await expect(spectator.getByRole('heading', { name: `Round ${round}: the air ran out` })).toBeVisible();
    await expect(scene(spectator)).toContainText('Next round begins with');
    await expectToFit(pages[1], 4);
  }

  const { divers } = players[0].snapshot.view;
  for (const page of [...pages, spectator]) {
    await expect(results(page).locator('.score')).toHaveText(
      divers
        .map(({ score }) => score)
        .sort((a, b) => b - a)
        .map(String),
    );
    await expect(page.getByRole('img', { name: /chip worth/ })).toHaveCount(
      divers.flatMap(({ banked }) => banked).length,
    );
    await button(page, 'Final board').click();
    await expect(page.getByRole('img', { name: /The path from the top/ })).toBeVisible();
  }
});

test('with 300 ms of latency a double click is one roll, pending and then done', async ({ visit }) => {
  const server = await spawnServer();
  const { code, tokens, players } = await startTable(server.url, 'deep-sea', 2);
  const { view, phase } = players[0].snapshot;
  const page = await visit();
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((message) => setTimeout(() => upstream.send(message), 150));
    upstream.onMessage((message) => setTimeout(() => socket.send(message), 150));
  });
  await sitAs(page, server.url, code, tokens[view.turn]);
  // The second click is the slowest that still counts as a double click: it lands just as the button is replaced.
  await button(page, 'Dive').evaluate((dive) => {
    const { x, y, width, height } = dive.getBoundingClientRect();
    const click = () =>
      new MouseEvent('click', { bubbles: true, detail: 1, clientX: x + width / 2, clientY: y + height / 2 });
    const [first, second] = [click(), click()];
    new MutationObserver((_, observer) => {
      const take = document.querySelector('[aria-label="Take it"][aria-disabled="false"]');
      if (take) observer.disconnect();
      take?.dispatchEvent(second);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    dive.dispatchEvent(first);
  });
  await expect(prompt(page)).toContainText('Take a level 1 chip?');
  await expect(page.getByText('Sending…')).toBeHidden();
  await players[0].sync();
  expect(players[0].snapshot).toMatchObject({ phase: phase + 1, view: { step: 'search' } });
});

test('a page frozen until its socket is dead resyncs, and a tap is applied once or visibly refused', async ({
  visit,
}) => {
  const server = await spawnServer();
  const { code, tokens, players } = await startTable(server.url, 'deep-sea', 2);
  const { turn } = players[0].snapshot.view;
  const page = await visit();
  let asleep = false;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const upstream = socket.connectToServer();
    const dead = () => asleep && sockets.indexOf(socket) === 0;
    sockets.push(socket);
    socket.onMessage((message) => dead() || upstream.send(message));
    upstream.onMessage((message) => dead() || socket.send(message));
  });
  const sockets = [];
  await page.clock.install();
  await sitAs(page, server.url, code, tokens[turn]);
  asleep = true;
  must(await players[turn].move(nextMove(players[turn])));
  const { phase } = players[turn].snapshot;

  await button(page, 'Dive').click();
  await expect(page.getByText('Sending…')).toBeVisible();
  await page.clock.fastForward(120_000);
  await expect(page.getByRole('alert')).toContainText('The game has moved on');
  await expect(prompt(page)).toContainText('Take a level 1 chip?');
  expect((await connect(server.url, code)).snapshot.phase).toBe(phase);
});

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
  sitAs,
  site,
  test,
} from '@tableside/e2e';
import { connect, must, nextMove, seatTable, serve, startTable } from '@tableside/server/testing';

/** A button and its move. Ana never turns back and takes everything, so the air runs out. The others fetch one chip. */
function choiceAt({ turn, step, path, divers }, hasDropped) {
  const { depth, heading, carried } = divers[turn];
  const greedy = turn === 0;
  if (step === 'roll') {
    const turnBack = heading === 'down' && carried.length > 0 && !greedy;
    const name = heading === 'up' ? 'Swim up' : depth === 0 ? 'Dive' : turnBack ? 'Turn back' : 'Go deeper';
    return [name, { type: 'roll', turnBack }];
  }
  if (path[depth - 1].length > 0)
    return greedy || carried.length === 0 ? ['Take it', { type: 'take' }] : ['Leave it', { type: 'pass' }];
  const drops = greedy && carried.length > 1 && !hasDropped;
  return drops ? ['Put down', { type: 'drop', item: 0 }] : ['Keep all', { type: 'pass' }];
}

test('four divers and a spectator play three rounds', { tag: '@busy' }, async ({ visit }) => {
  const server = await serve();
  const { code, tokens, players } = await seatTable(server.url, 'deep-sea', 4);
  // Ana is at a laptop and Ben on a phone. The other two are programs.
  const pages = [await visit(), await visit(undefined, PHONE)];
  for (const [seat, page] of pages.entries()) await sitAs(page, site(server), code, tokens[seat]);
  const spectator = await visit(`${site(server)}/r/${code}`, { reducedMotion: 'no-preference' });
  await button(pages[0], 'Start the game').click();

  const pressed = new Set();
  for (let { view, phase } = await players[0].until((snapshot) => snapshot.view); view.turn !== null;) {
    const { turn, round } = view;
    const [name, move] = choiceAt(view, pressed.has('0 Put down'));
    // Each page presses each button once. After that a program with their token makes the move.
    if (!pages[turn] || pressed.has(`${turn} ${name}`))
      must(await players[turn].send({ type: 'move', phase, move }));
    else {
      const choice = button(pages[turn], new RegExp(`^${name}`))
        .and(moves(pages[turn]))
        .last();
      await continueTo(choice);
      await enter(choice);
    }
    pressed.add(`${turn} ${name}`);
    const answered = phase;
    ({ view, phase } = await players[0].until((snapshot) => snapshot.phase > answered));
    if (view.round === round) continue;
    await expect(spectator.getByRole('heading', { name: `Round ${round}: the air ran out` })).toBeVisible();
    await expect(scene(spectator)).toContainText('Next round begins with');
    await expectToFit(pages[0], 4);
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
  const server = await serve();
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
  const server = await serve();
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

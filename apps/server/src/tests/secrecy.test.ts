import { games } from '@tableside/games';
import { specimens } from '@tableside/games/testing';
import {
  advance,
  cuesFor,
  findGame,
  hashOf,
  quickRandom,
  randomAt,
  range,
  reaches,
  seedOf,
  toAll,
  usualSeats,
} from '@tableside/rules';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { rawSocket } from '../testing/raw.ts';
import { seededSecrets, serve } from '../testing/serve.ts';
import { must, openRoom, playUntil, startTable } from '../testing/table.ts';

const json = JSON.stringify;

/**
 * The game with fixed luck. Its twin plays the same match, but shows the server a state, and tells it of moves,
 * that differ in all that `viewer` must not know.
 */
function doubled({ game, disguise }, viewer, twin) {
  const random = quickRandom(9);
  const wrap = (real, steps) => ({ real, steps, shown: twin ? disguise(real, viewer, random) : real });
  function twinCues({ shown, steps }, input, real) {
    const { seat } = input;
    if (game.refusal(game.view(shown, seat), seat, input.move)) return real.cues;
    const others =
      seat === viewer ? [] : range(4).map(() => game.randomMove(game.view(shown, seat), seat, random));
    for (const move of [...others.filter((other) => other?.type === input.move.type), input.move]) {
      const outcome = game.apply(shown, { seat, move }, randomAt('luck', steps));
      const alike =
        game.status(outcome.state).question === game.status(real.state).question &&
        json(game.view(outcome.state, viewer)) === json(game.view(real.state, viewer));
      // Another move stands in only if its maker could tell the two apart: that difference is the secret.
      const sameToMaker = () =>
        json(game.view(outcome.state, seat)) ===
        json(game.view(game.apply(shown, input, randomAt('luck', steps)).state, seat));
      if (alike && (move === input.move || !sameToMaker())) return outcome.cues;
    }
    return real.cues; // The move showed the viewer something, by the rules.
  }
  return {
    ...game,
    setup: (seats, options) => wrap(game.setup(seats, options, randomAt('luck', 0)), 1),
    view: (state, to) => ({ ...game.view(state.shown, to) }),
    refusal: (view, seat, move) => (twin && seat !== viewer ? undefined : game.refusal(view, seat, move)),
    status: (state) => game.status(state.real),
    scores: (state) => game.scores(state.real),
    apply(state, input) {
      const real = game.apply(state.real, input, randomAt('luck', state.steps));
      const cues = twin ? twinCues(state, input, real) : real.cues;
      const unheard = twin ? cues.filter(({ to }) => !reaches(to, viewer)) : [];
      return { state: wrap(real.state, state.steps + 1), cues: [...cues, ...unheard] };
    },
  };
}

/** All that one viewer receives in a match of these moves: pushes, errors, syncs, a reload and HTTP replies. */
async function recording(game, viewer, script, options = {}) {
  const { url, close } = await serve({
    catalogue: [game],
    clock: new FakeClock(),
    secrets: seededSecrets(1),
  });
  const { code, tokens } = await openRoom(url, game.id, usualSeats(game), options);
  const players = [];
  for (const token of tokens) players.push(await rawSocket(url, code, token));
  const spy = await rawSocket(url, code, tokens[viewer]);
  const replies = [];
  must(await players[0].send({ type: 'start' }));
  for (const [index, { seat, move }] of script.entries()) {
    const { phase, room } = await spy.emitWithAck('sync');
    if (index % 10 === 0) {
      for (const { member } of room.seats)
        for (const type of ['nudge', 'cover']) await spy.send({ type, member });
      must(await players[0].send({ type: 'set-room', name: `Move ${index}`, unhurried: index % 20 === 0 }));
      replies.push(await (await fetch(`${url}/api/rooms/${code}/summary`)).text());
    }
    if (seat !== viewer) await spy.send({ type: 'move', phase, move: script[0].move });
    must(await players[seat].send({ type: 'move', phase, move }));
  }
  for (const path of ['', '/matches/1', '/history.csv'])
    replies.push(await (await fetch(`${url}/api/rooms/${code}${path}`)).text());
  const reloaded = await rawSocket(url, code, tokens[viewer]);
  const received = [...spy.frames, ...replies, ...reloaded.frames];
  await close();
  return received;
}

/** Random moves that stop one short of the end, when every secret comes out. */
function scriptFor(game, options, limit) {
  const random = quickRandom(4);
  let state = game.setup(usualSeats(game), game.options.parse(options));
  const script = [];
  while (!game.status(state).over && script.length <= limit) {
    const seat = random.below(usualSeats(game));
    const move = game.randomMove(game.view(state, seat), seat, random);
    if (move === undefined) continue;
    script.push({ seat, move });
    state = game.apply(state, { seat, move }).state;
  }
  return script.slice(0, -1);
}

async function twins(specimen, viewer, options = {}, limit = 260) {
  const script = scriptFor(doubled(specimen, viewer, false), options, limit);
  const recordings = [];
  for (const twin of [false, true])
    recordings.push(await recording(doubled(specimen, viewer, twin), viewer, script, options));
  expect(recordings[0].length).toBeGreaterThan(script.length * 2);
  return recordings;
}

describe('changing what a viewer must not know changes nothing that they receive', () => {
  const secretive = specimens.filter(({ disguise }) => disguise);
  for (const { game } of specimens.filter(({ disguise }) => !disguise))
    test(game.name, ({ skip }) => skip('Not checked: its specimen has no disguise'));
  const cases = secretive.flatMap((specimen) =>
    [...range(usualSeats(specimen.game)), 'spectator'].map((viewer) => [
      specimen.game.name,
      viewer,
      specimen,
    ]),
  );

  test.each(cases)('%s, as %s', async (_, viewer, specimen) => {
    const [plain, twin] = await twins(specimen, viewer, viewer === 3 ? specimen.options[1] : {});
    expect(twin).toEqual(plain);
  });

  const leaks = {
    'a view': (game) => ({
      view: (state, viewer) => ({ ...game.view(state, viewer), order: hashOf(json(game.reveal(state))) }),
    }),
    'a cue': (game) => ({
      apply(...args) {
        const { state, cues } = game.apply(...args);
        return { state, cues: [...cues, toAll({ type: 'aside', id: hashOf(json(game.reveal(state))) })] };
      },
    }),
  };
  test.each(
    secretive.flatMap((specimen) => Object.keys(leaks).map((leak) => [leak, specimen.game.name, specimen])),
  )('a leak planted in %s of %s is caught', async (leak, _, specimen) => {
    const [plain, twin] = await twins(
      { ...specimen, game: { ...specimen.game, ...leaks[leak](specimen.game) } },
      0,
      {},
      20,
    );
    expect(twin).not.toEqual(plain);
  });
});

test.each([0, 'spectator'])(
  "two Dots games that differ only in P2's numbers look the same to %s",
  async (viewer) => {
    const dots = findGame(games, 'dots');
    const dealt = (second) => ({
      ...dots,
      setup: (...args) => ({
        ...dots.setup(args[0], args[1], quickRandom(1)),
        turn: 0,
        sets: [[1, 2, 3], second, [7, 8, 9], [10, 11, 12]],
      }),
    });
    const moves = (number) =>
      [13, number, 14, 15].map((added, seat) => ({ seat, move: { type: 'add', number: added } }));
    expect(await recording(dealt([4, 5, 6]), viewer, moves(16))).toEqual(
      await recording(dealt([17, 18, 19]), viewer, moves(20)),
    );
  },
);

test('an offer between two players sends the others nothing at all', async () => {
  const { url } = await serve({ clock: new FakeClock() });
  const { code, tokens, players } = await startTable(url, 'dragons-gold', 3);
  await playUntil(players, ({ view }) => view.market);
  const spies = [await rawSocket(url, code, tokens[2]), await rawSocket(url, code)];
  const look = () => Promise.all(spies.map((spy) => spy.emitWithAck('sync')));
  const before = await look();
  const heard = spies.map(({ frames }) => frames.length + 1);
  for (let offer = 1; offer <= 60; offer++) {
    must(await players[0].move({ type: 'offer', to: 1, give: {}, want: { gold: 1 } }));
    must(await players[0].move({ type: 'withdraw', with: 1, offer }));
  }
  expect([await look(), spies.map(({ frames }) => frames.length)]).toEqual([before, heard]);
});

test('no frame, reply, metric or log line holds the seed or a token before the match ends', async () => {
  const { url, api, logged } = await serve();
  const { code, tokens, players } = await startTable(url, 'dots', 4, { games: 2, rules: 'hunt' });
  const spies = [await rawSocket(url, code, tokens[0]), await rawSocket(url, code)];
  await playUntil(players, ({ view }) => view.game === 2);
  const paths = [
    `/api/rooms/${code}`,
    `/api/rooms/${code}/matches/1`,
    `/api/rooms/${code}/summary`,
    `/r/${code}`,
    '/metrics',
  ];
  const replies = await Promise.all(paths.map(async (path) => (await fetch(url + path)).text()));
  await playUntil(players, ({ winners }) => winners);
  const { luck } = must(await api.record(code, 1));
  const everything = [...spies.flatMap(({ frames }) => frames), ...replies, ...logged].join();
  expect(everything).toContain(luck.commitment);
  expect(
    [luck.seed, luck.secret, ...luck.entropy, ...tokens].filter((secret) => everything.includes(secret)),
  ).toEqual([]);
  expect(luck.seed).toBe(seedOf(luck.secret, luck.entropy));
});

test('a finished Dots game predicts nothing of the next', () => {
  const dots = findGame(games, 'dots');
  const state = {
    ...dots.setup(4, dots.options.parse({}), quickRandom(1)),
    turn: 0,
    sets: [
      [1, 2, 3, 4],
      [1, 2, 5],
      [2, 3, 4],
      [1, 4, 5],
    ],
  };
  const next = (seed) =>
    advance({ game: dots, seed, steps: 1, state }, { seat: 0, move: { type: 'add', number: 5 } });
  expect(cuesFor(next('a').cues, 1)).toContainEqual(expect.objectContaining({ type: 'deal' }));
  expect(new Set(range(50).map((seed) => json(next(String(seed)).match.state.sets))).size).toBe(50);
});

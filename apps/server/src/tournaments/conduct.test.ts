// What an organiser can do about names and chat.
import { games } from '@tableside/games';
import { replay } from '@tableside/rules';
import { describe, expect, test } from 'vitest';
import { newPerson } from '../testing/person.ts';
import { because, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { autoplay, connect, must } from '../testing/table.ts';
import { connectToTournament, openTournament } from '../testing/tournament.ts';

const CLASS = ['Ana', 'Rude', 'Cleo', 'Dev'];
const chat = (client, text, phrase = undefined) => client.send({ type: 'chat', text, phrase });
const linesOf = async (client) => {
  await client.sync();
  return client.snapshot.chat.map(({ name, text }) => `${name}: ${text}`);
};

async function inRound(request = {}, names = CLASS) {
  const server = await serve();
  const cup = await openTournament(server.url, names, request);
  must(await cup.start(1));
  const [ana, rude] = await Promise.all(cup.tokens.map(cup.sit));
  const { code: room } = ana.snapshot.room;
  const atTable = (command, bearer = cup.token) => cup.api.sendAt(cup.code, bearer, room, command);
  return { server, cup, ana, rude, room, atTable };
}

describe('the chat', () => {
  test('is open for a program that does not say, to visitors too', async () => {
    const { server, cup, ana, room } = await inRound();
    const visitor = await connect(server.url, room, must(await server.api.join(room, { name: 'Vi' })).token);
    for (const client of [ana, visitor]) must(await chat(client, 'hi'));
    expect(await linesOf(ana)).toEqual(['Ana: hi', 'Vi: hi']);
    must(await cup.send({ type: 'set', visitors: false }));
    expect(await chat(visitor, 'still here')).toEqual(because('visitors-watch'));
    expect(await server.api.join(room, { name: 'Teacher' })).toEqual(refused('forbidden'));
    expect((await connect(server.url, room)).snapshot.view).not.toBeNull();
  });

  test('under phrases takes only stock phrases, in their own words', async () => {
    const { cup, ana, rude } = await inRound({ chat: 'phrases', game: 'dragons-gold', options: {} });
    for (const phrase of [undefined, 'unknown', 'constructor'])
      expect(await chat(rude, 'bum', phrase)).toEqual(refused('forbidden'));
    for (const phrase of ['deal', 'good-luck']) must(await chat(rude, 'bum', phrase));
    expect(await linesOf(ana)).toEqual(['Rude: Deal?', 'Rude: Good luck!']);
    must(await cup.send({ type: 'set', chat: 'off' }));
    expect(await chat(rude, 'Deal?', 'deal')).toEqual(refused('forbidden'));
    must(await cup.send({ type: 'set', chat: 'open' }));
    must(await chat(rude, 'sorry'));
  });

  test("when it is off, Dragon's Gold is bargained to its end with bots that say nothing", async () => {
    const { ana } = await inRound({ chat: 'off', game: 'dragons-gold', options: {} }, ['Ana']);
    autoplay(ana);
    const { chat: lines, room } = await ana.until(({ winners }) => winners);
    expect([lines, room.history[0].result.scores.some((score) => score > 0)]).toEqual([[], true]);
  });

  test('is read by the organiser alone, who can take one line down', async () => {
    const { cup, ana, rude, room, atTable } = await inRound();
    must(await chat(rude, 'bum'));
    must(await chat(ana, 'oh'));
    for (const bearer of [cup.tokens[0], 'nobody'])
      expect((await cup.api.chat(cup.code, bearer)).ok).toBe(false);
    const { lines } = must(await cup.api.chat(cup.code, cup.token));
    expect(lines).toMatchObject([{ room, name: 'Rude', text: 'bum' }, { text: 'oh' }]);
    const down = { type: 'take-down', member: lines[0].member, at: lines[0].at };
    expect(await atTable(down, cup.tokens[0])).toEqual(refused('forbidden'));
    must(await atTable(down));
    await ana.until((now) => now.chat.length === 1);
    expect(await linesOf(ana)).toEqual(['Ana: oh']);
    expect(await cup.api.chat(cup.code, cup.token, 2)).toEqual(because('no-such-round'));
  });

  test("takes the organiser's words under any rule, marked as hers, and no visitor's as hers", async () => {
    const { server, cup, ana, room, atTable } = await inRound();
    must(await atTable({ type: 'join', name: 'Ms Lee' }));
    const teacher = await connect(server.url, room, cup.token);
    const mimic = await connect(
      server.url,
      room,
      must(await server.api.join(room, { name: 'Ms Lee' })).token,
    );
    must(await chat(mimic, 'go home'));
    expect((await ana.until((now) => now.chat[0])).chat[0]).not.toHaveProperty('organiser');
    must(await atTable({ type: 'mute', member: mimic.snapshot.member, muted: true }));
    expect(await chat(mimic, 'again')).toEqual(refused('forbidden'));
    must(await cup.send({ type: 'set', chat: 'off', visitors: false }));
    must(await chat(teacher, 'Five minutes'));
    const {
      view,
      room: { seats },
    } = teacher.snapshot;
    must(await teacher.send({ type: 'nudge', member: seats[view.turn].member }));
    await ana.sync();
    expect(ana.snapshot.chat).toMatchObject([{ name: 'Ms Lee', text: 'Five minutes', organiser: true }]);
  });

  test('an organiser reaches no room but her own tables', async () => {
    const { server, cup } = await inRound();
    const other = must(await server.api.createRoom({ game: 'dots', name: 'Zed', private: true }));
    const join = { type: 'join', name: 'Ms Lee' };
    expect(await cup.api.sendAt(cup.code, cup.token, other.code, join)).toEqual(because('no-such-table'));
  });
});

describe('at the tables of earlier rounds too, and after a restart', () => {
  async function inSecondRound() {
    const { server, cup, ana, rude, room } = await inRound({ rounds: 3 });
    must(await chat(rude, 'first'));
    await cup.play();
    must(await cup.start(2));
    const now = await cup.sit(cup.tokens[1]);
    must(await chat(now, 'second'));
    return { server, cup, ana, rude, now, room, entrant: await cup.idOf(1) };
  }

  test('a mute takes lines down and lasts into the next round', async () => {
    const { server, cup, ana, rude, now, room, entrant } = await inSecondRound();
    must(await cup.send({ type: 'mute', entrant, muted: true }));
    for (const client of [rude, now]) expect(await chat(client, 'more')).toEqual(refused('forbidden'));
    expect([await linesOf(ana), await linesOf(now)]).toEqual([[], []]);
    await cup.play();
    await server.close();
    const { url } = await server.again();
    expect((await connect(url, room)).snapshot.chat).toEqual([]);
    must(await cup.start(3));
    const third = await cup.sit(cup.tokens[1]);
    expect(await chat(third, 'more')).toEqual(refused('forbidden'));
    must(await cup.send({ type: 'mute', entrant, muted: false }));
    must(await chat(third, 'sorry'));
  });

  test('a new name replaces the old everywhere but in the sealed record', async () => {
    const { server, cup, ana, now, room, entrant } = await inSecondRound();
    const record = must(await server.api.record(room, 1));
    must(await cup.send({ type: 'withdraw', entrant }));
    const watcher = await connect(server.url, now.snapshot.room.code);
    expect(JSON.stringify(watcher.snapshot.log)).toContain('Rude');
    must(await cup.send({ type: 'rename', entrant, name: 'Robin' }));
    await Promise.all([ana, watcher].map((client) => client.until((is) => is.chat[0].name === 'Robin')));
    expect(JSON.stringify([ana.snapshot, watcher.snapshot, await cup.read()])).not.toContain('Rude');
    await server.close();
    const again = await server.again();
    expect(JSON.stringify((await connect(again.url, room)).snapshot)).not.toContain('Rude');
    expect(await (await fetch(`${again.url}/api/rooms/${room}/history.csv`)).text()).toContain('Robin');
    expect([must(await again.api.record(room, 1)), replay(record, games).ok]).toEqual([record, true]);
  });

  test('someone who is withdrawn cannot write until they are let back in', async () => {
    const { cup, rude, entrant } = await inSecondRound();
    must(await cup.send({ type: 'withdraw', entrant }));
    expect(await chat(rude, 'more')).toEqual(because('out-of-tournament'));
    must(await cup.send({ type: 'admit', entrant }));
    must(await chat(rude, 'sorry'));
  });

  test('the chat can be turned off, even once the tournament has been ended', async () => {
    const { cup, rude } = await inSecondRound();
    must(await cup.send({ type: 'end' }));
    must(await cup.send({ type: 'set', chat: 'off' }));
    expect(await chat(rude, 'more')).toEqual(because('chat-off'));
  });
});

test.each([
  [{ type: 'withdraw' }, 'out-of-tournament'],
  [{ type: 'mute', muted: true }, 'muted-by-organiser'],
])('after %o, a person gets no other name on any of their devices', async (command, reason) => {
  const { server, cup, room } = await inRound();
  const phone = await newPerson(server.url);
  must(await cup.api.enter(cup.code, { name: 'Eve', person: phone.person }));
  must(await cup.send({ ...command, entrant: await cup.idOf(4) }));
  const disguise = { name: 'Ms Lee', person: (await phone.another()).person };
  expect(await cup.api.enter(cup.code, disguise)).toEqual(because(reason));
  expect(await server.api.join(room, disguise)).toEqual(because(reason));
});

test('an entrant who visits another table goes by their own name there, and by all that is decided about them', async () => {
  const { server, cup, ana, room } = await inRound({}, CLASS.slice(0, 3));
  const { person } = await newPerson(server.url);
  await cup.enter('Eve', person);
  const entrant = await cup.idOf(3);
  const eve = await connect(
    server.url,
    room,
    must(await server.api.join(room, { name: 'Ms Lee', person })).token,
  );
  must(await chat(eve, 'hi'));
  must(await cup.send({ type: 'rename', entrant, name: 'Eva' }));
  expect(await linesOf(ana)).toEqual(['Eva: hi']);
  must(await cup.send({ type: 'set', visitors: false }));
  expect(await chat(eve, 'more')).toEqual(because('visitors-watch'));
  must(await cup.send({ type: 'mute', entrant, muted: true }));
  expect(await linesOf(ana)).toEqual([]);
  must(await cup.send({ type: 'reseat', entrant, table: room }));
  const { seats, guests } = (await cup.sit(cup.tokens[3])).snapshot.room;
  expect([seats.find(({ member }) => member === entrant), guests]).toMatchObject([
    { name: 'Eva', muted: true },
    [],
  ]);
});

test("a muted visitor's name goes, and their person gets no other", async () => {
  const { server, room, atTable } = await inRound();
  const visitor = { name: 'Bumface', person: (await newPerson(server.url)).person };
  const { snapshot } = await connect(server.url, room, must(await server.api.join(room, visitor)).token);
  must(await atTable({ type: 'mute', member: snapshot.member, muted: true }));
  expect(must(await server.api.room(room)).guests).toEqual([]);
  expect(await server.api.join(room, visitor)).toEqual(because('muted-by-organiser'));
});

test('a new name reaches the log of a table that was stopped', async () => {
  const { cup, ana } = await inRound();
  const entrant = await cup.idOf(1);
  for (const type of ['withdraw', 'end', 'rename']) must(await cup.send({ type, entrant, name: 'Robin' }));
  await ana.sync();
  expect(JSON.stringify(ana.snapshot)).not.toContain('Rude');
});

test('a name that awaits approval, or was refused, reaches only the organiser', async () => {
  const { url } = await serve();
  const cup = await openTournament(url, ['Ana']);
  must(await cup.send({ type: 'set', approval: true }));
  const [pupil, teacher] = [cup.tokens[0], cup.token].map((token) =>
    connectToTournament(url, cup.code, token),
  );
  const own = connectToTournament(url, cup.code, await cup.enter('Rude'));
  await own.until();
  const entrant = await cup.idOf(1);
  await teacher.until(({ entrants }) => entrants[1]?.name === 'Rude');
  expect(must(await cup.api.tournament(cup.code, cup.token)).entrants[1].name).toBe('Rude');
  const everythingPublic = async (status) =>
    JSON.stringify([
      await pupil.until(({ entrants }) => entrants[1]?.status === status),
      await cup.api.tournament(cup.code, cup.tokens[0]),
      await cup.api.season(cup.code),
      await cup.api.requestPlace(cup.code, { entrant }),
      await (await fetch(`${url}/api/tournaments/${cup.code}/results.csv`)).text(),
    ]);
  expect(await everythingPublic('waiting')).not.toContain('Rude');
  must(await cup.send({ type: 'withdraw', entrant }));
  expect(await everythingPublic('withdrawn')).not.toContain('Rude');
  must(await cup.send({ type: 'admit', entrant }));
  expect(await everythingPublic('in')).toContain('Rude');
});

test.each(['en', 'de', 'es', 'fr', 'ja', 'xx'])(
  'friendly names in %s replace whatever is typed',
  async (language) => {
    const { url } = await serve();
    const cup = await openTournament(url, Array(29).fill('Rude'), { friendlyNames: language });
    must(await cup.api.enter(cup.code, {}));
    const names = (await cup.read()).entrants.map(({ name }) => name);
    expect([new Set(names).size, names.filter((name) => /Rude|\d|[{}]/.test(name))]).toEqual([30, []]);
    must(await cup.send({ type: 'set', friendlyNames: null }));
    expect(await cup.api.enter(cup.code, {})).toEqual(refused('invalid'));
    await cup.enter('Rude');
    must(await cup.send({ type: 'rename', entrant: await cup.idOf(30) }));
    expect(JSON.stringify(await cup.read())).not.toContain('Rude');
  },
);

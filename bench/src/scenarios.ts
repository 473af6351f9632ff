// Tableside alone: whether a move costs the same in other circumstances.
import { at, range } from '@tableside/rules';
import { openMany, saturate, type Cost } from './load.ts';
import { Subject, withSubject } from './subject.ts';
import { Arrivals, type System, type Table } from './system.ts';
import { system as floor } from './systems/floor.ts';
import { Room, system, Viewer, type Seats } from './systems/tableside.ts';
import { interleave, sliced, type Trial } from './trial.ts';

const ROOMS = 200;
const SLICES = 8;
const STORED_ROOMS = 10_000;

interface Scenario {
  server?: System['server'];
  /** Opens one of the rooms that warm the server up. */
  open?: (url: string) => Promise<Table>;
  /** Of each table, in a slice. */
  moves: number;
  prepare(url: string): Promise<Table[]>;
}

const rooms = (url: string): Promise<Room[]> => openMany(ROOMS, () => Room.open(url));

const many = (count: number, moves: number, { server, open }: System): Scenario => ({
  server,
  open,
  moves,
  prepare: (url) => openMany(count, () => open(url)),
});

const playing = (game: string): System => ({ ...system, open: (url) => Room.open(url, game) });

async function lateInAMatch(url: string): Promise<Table[]> {
  const tables = await rooms(url);
  await saturate(tables, 480);
  return tables;
}

async function inTheTenthMatch(url: string): Promise<Table[]> {
  const tables = await rooms(url);
  for (let played = 0; played < 9; played++) {
    await saturate(tables);
    await Promise.all(tables.map((table) => table.start()));
  }
  return tables;
}

async function watchedByACrowd(url: string): Promise<Table[]> {
  const room = await Room.open(url);
  const arrivals = new Arrivals();
  const crowd = await openMany(1000, () => Viewer.connect(url, room.seats.code));
  for (const viewer of crowd) viewer.heard = () => arrivals.count();
  await Promise.all(crowd.map((viewer) => viewer.sync()));
  return [
    {
      over: () => room.over(),
      move: async () => void (await Promise.all([arrivals.expect(crowd.length), room.move()])),
      close() {
        room.close();
        for (const { wire } of crowd) wire.close();
      },
    },
  ];
}

const SCENARIOS: Record<string, Scenario> = {
  '200 rooms, early in the first match': many(ROOMS, 20, system),
  '2,000 rooms, 8,000 sockets': many(10 * ROOMS, 10, system),
  'Late in a match': { moves: 20, prepare: lateInAMatch },
  "A room's tenth match": { moves: 20, prepare: inTheTenthMatch },
  'One room with 1,000 spectators': { moves: 20, prepare: watchedByACrowd },
  'Deep Sea Adventure': many(ROOMS, 10, playing('deep-sea')),
  "Dragon's Gold": many(ROOMS, 15, playing('dragons-gold')),
};

/** Measured afterwards, since one process may not be allowed the sockets for both sets. */
const FLOOR_SCENARIOS: Record<string, Scenario> = {
  'The floor, 200 rooms': many(ROOMS, 20, floor),
  'The floor, 2,000 rooms': many(10 * ROOMS, 10, floor),
};

async function* measure({
  server = system.server,
  open = system.open,
  moves,
  prepare,
}: Scenario): Trial<Cost> {
  const subject = new Subject(server);
  try {
    await subject.start();
    const warmUp = await openMany(ROOMS, () => open(subject.url));
    await saturate(warmUp, 150);
    for (const table of warmUp) table.close();
    const tables = await prepare(subject.url);
    yield;
    const cost = yield* sliced(subject, SLICES, () => saturate(tables, moves));
    for (const table of tables) table.close();
    return cost;
  } finally {
    await subject.dispose();
  }
}

/** Each set is interleaved, and its first scenario is its yardstick. */
export async function measureScenarios(): Promise<Record<string, Cost>[]> {
  const sets: Record<string, Cost>[] = [];
  for (const scenarios of [SCENARIOS, FLOOR_SCENARIOS]) {
    const trials = Object.entries(scenarios).map(([name, each]) => [name, measure(each)] as const);
    sets.push(await interleave(Object.fromEntries(trials)));
  }
  return sets;
}

export interface Restart {
  storedRooms: number;
  /** From starting the process until four players have reconnected and seen a move. */
  firstMoveMs: number[];
}

export const measureRestarts = (): Promise<Restart[]> =>
  withSubject(system.server, async (subject) => {
    const stored: Seats[] = [];
    const store = async (): Promise<void> => {
      const room = await Room.open(subject.url);
      await saturate([room], 20);
      room.close();
      stored.push(room.seats);
    };
    const restarts: Restart[] = [];
    for (const storedRooms of [3, STORED_ROOMS]) {
      await openMany(storedRooms - stored.length, store);
      const firstMoveMs: number[] = [];
      for (const run of range(3)) {
        await subject.stop();
        const started = performance.now();
        const room = await Room.enter((await subject.start()).url, at(stored, stored.length - 1 - run));
        await room.move();
        firstMoveMs.push(performance.now() - started);
        room.close();
      }
      restarts.push({ storedRooms, firstMoveMs });
    }
    return restarts;
  });

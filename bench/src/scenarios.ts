// Tableside alone: whether a move costs the same in other circumstances.
import { at, range } from '@tableside/rules';
import { openMany, saturate, type Cost } from './load.ts';
import { Subject, withSubject } from './subject.ts';
import { Arrivals, type Table } from './system.ts';
import { Room, system, Viewer, type Seats } from './systems/tableside.ts';
import { interleave, sliced, type Trial } from './trial.ts';

const ROOMS = 200;
const SLICES = 8;
const STORED_ROOMS = 10_000;

interface Scenario {
  game?: string;
  /** Of each table, in a slice. */
  moves: number;
  prepare(url: string): Promise<Table[]>;
}

const rooms = (url: string, count = ROOMS, game = 'dots'): Promise<Room[]> =>
  openMany(count, () => Room.open(url, game));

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
  '200 rooms, early in the first match': { moves: 20, prepare: rooms },
  '2,000 rooms, 8,000 sockets': { moves: 5, prepare: (url) => rooms(url, 10 * ROOMS) },
  'Late in a match': { moves: 20, prepare: lateInAMatch },
  "A room's tenth match": { moves: 20, prepare: inTheTenthMatch },
  'One room with 1,000 spectators': { moves: 20, prepare: watchedByACrowd },
  'Deep Sea Adventure': { game: 'deep-sea', moves: 10, prepare: (url) => rooms(url, ROOMS, 'deep-sea') },
  "Dragon's Gold": { game: 'dragons-gold', moves: 15, prepare: (url) => rooms(url, ROOMS, 'dragons-gold') },
};

async function* measure({ game, moves, prepare }: Scenario): Trial<Cost> {
  const subject = new Subject(system.server);
  try {
    await subject.start();
    const warmUp = await rooms(subject.url, ROOMS, game);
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

export const measureScenarios = (): Promise<Record<string, Cost>> =>
  interleave(Object.fromEntries(Object.entries(SCENARIOS).map(([name, each]) => [name, measure(each)])));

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

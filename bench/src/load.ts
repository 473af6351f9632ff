// The ways of loading a server.
import { setTimeout as sleep } from 'node:timers/promises';
import { at, range, sum } from '@tableside/rules';
import type { Subject } from './subject.ts';
import type { Table } from './system.ts';

const OPENING_AT_ONCE = 25;

export type Spent = Record<'moves' | 'seconds' | 'cpuMicros' | 'bytes', number>;

export interface Cost {
  moves: number;
  movesPerSecond: number;
  cpuMicrosPerMove: number;
  bytesPerMove: number;
}

export const quantile = (values: number[], part: number): number =>
  at(
    values.toSorted((a, b) => a - b),
    Math.ceil(values.length * part) - 1,
  );

export type Wait = Record<'p50Ms' | 'p99Ms' | 'longestMs', number>;

export const waitOf = (times: number[]): Wait => ({
  p50Ms: quantile(times, 0.5),
  p99Ms: quantile(times, 0.99),
  longestMs: quantile(times, 1),
});

export async function openMany<T>(count: number, open: () => Promise<T>): Promise<T[]> {
  const opened: T[] = [];
  while (opened.length < count)
    opened.push(...(await Promise.all(range(Math.min(OPENING_AT_ONCE, count - opened.length)).map(open))));
  return opened;
}

/** Every table moves again as soon as its last move has reached all four. Answers with the moves made. */
export async function saturate(tables: Table[], movesEach = Infinity): Promise<number> {
  const play = async (table: Table): Promise<number> => {
    let moves = 0;
    for (; moves < movesEach && !table.over(); moves++) await table.move();
    return moves;
  };
  return sum(await Promise.all(tables.map(play)));
}

/** One second of moves at a steady rate, however slow the answers. Answers with each move's milliseconds. */
export async function pace(tables: Table[], perSecond: number): Promise<number[]> {
  const latest = new Map<Table, Promise<unknown>>();
  const times: number[] = [];
  const started = performance.now();
  for (const move of range(perSecond)) {
    const wait = started + (move * 1000) / perSecond - performance.now();
    if (wait > 0) await sleep(wait);
    const table = at(tables, move % tables.length);
    const due = performance.now();
    const timed = async (): Promise<void> => {
      if (table.over()) return;
      await table.move();
      times.push(performance.now() - due);
    };
    latest.set(table, Promise.resolve(latest.get(table)).then(timed));
  }
  await Promise.all(latest.values());
  return times;
}

/** What the moves that `play` makes cost the server. */
export async function costOf(subject: Pick<Subject, 'read'>, play: () => Promise<number>): Promise<Spent> {
  const before = await subject.read();
  const started = performance.now();
  const moves = await play();
  const seconds = (performance.now() - started) / 1000;
  const after = await subject.read();
  return { moves, seconds, cpuMicros: after.cpuMicros - before.cpuMicros, bytes: after.bytes - before.bytes };
}

export function total(slices: Spent[]): Cost {
  const all = (field: keyof Spent): number => sum(slices.map((slice) => slice[field]));
  const moves = all('moves');
  return {
    moves,
    movesPerSecond: moves / all('seconds'),
    cpuMicrosPerMove: all('cpuMicros') / moves,
    bytesPerMove: all('bytes') / moves,
  };
}

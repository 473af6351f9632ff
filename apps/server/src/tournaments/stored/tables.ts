import type { Storage } from '../../log/command-queue.ts';
import { DamagedLog } from '../../log/damaged-log.ts';
import { kindOf } from '../../log/entry.ts';
import { originOf } from '../../rooms/stored/origin.ts';
import type { Store } from '../../store/store.ts';
import { TournamentLog } from './tournament-log.ts';

const PAGE = 500;

async function everyCode(store: Store): Promise<string[]> {
  const codes: string[] = [];
  for (;;) {
    const page = await store.list(codes.at(-1) ?? '', PAGE);
    codes.push(...page.map(({ code }) => code));
    if (page.length < PAGE) return codes;
  }
}

/** Nothing if its log is damaged. */
async function tablesNamed(code: string, storage: Storage): Promise<string[] | undefined> {
  try {
    return (await TournamentLog.load(code, storage))?.state.tables.flat().map(({ room }) => room) ?? [];
  } catch (error) {
    if (error instanceof DamagedLog) return undefined;
    throw error;
  }
}

/** The stored rooms that are a tournament's tables. If its log cannot name them, every room is asked whose it is. */
export async function tablesOf(code: string, storage: Storage): Promise<string[]> {
  const { store } = storage;
  const named = await tablesNamed(code, storage);
  const tables: string[] = [];
  for (const room of named ?? (await everyCode(store))) {
    // The code of a table that has been deleted may be something else's by now.
    const origin = await originOf(store, room);
    const isDamagedTable = named && origin.is === 'unreadable' && (await kindOf(store, room)) === 'room';
    if (isDamagedTable || (origin.is === 'table' && origin.tournament === code)) tables.push(room);
  }
  return tables;
}

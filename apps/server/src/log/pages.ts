import { setImmediate as otherRooms } from 'node:timers/promises';
import { END_OF_LOG, type Store } from '../store/store.ts';

/** Folding or hashing this many entries takes a few milliseconds. */
const PAGE = 100;

/** A stretch of a log, a page at a time. Between pages the server gets on with everything else. */
export async function* pagesOf(
  store: Store,
  code: string,
  from: number,
  to = END_OF_LOG,
): AsyncGenerator<string[]> {
  for (let position = from; position < to; position += PAGE) {
    const page = await store.read(code, position, Math.min(to, position + PAGE));
    yield page;
    if (page.length < PAGE) return;
    await otherRooms();
  }
}

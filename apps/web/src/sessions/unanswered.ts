// A request that got no answer may have been carried out all the same.
import type { Result } from '@tableside/protocol';
import { SvelteSet } from 'svelte/reactivity';

const AGAIN_MS = 1000;
/** Even from far away, an answer takes less than this. */
const LATE_MS = 3000;

/** The requests that are still being tried, though their answers are late. */
export const late = new SvelteSet<unknown>();

export const isUnanswered = (result: Result<unknown>): boolean =>
  !result.ok && result.error.reason === 'unreachable';

/** For a request that is safe to repeat, as one with a key is. Giving up could leave a place that its taker does not know of. */
export async function untilAnswered<Answer>(ask: () => Promise<Result<Answer>>): Promise<Result<Answer>> {
  const timer = setTimeout(() => late.add(ask), LATE_MS);
  let answer = await ask();
  while (isUnanswered(answer)) {
    await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
    answer = await ask();
  }
  clearTimeout(timer);
  late.delete(ask);
  return answer;
}

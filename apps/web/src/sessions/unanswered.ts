// A request that got no answer may have been carried out all the same.
import { refuse } from '@tableside/kit';
import type { Result } from '@tableside/protocol';
import { t } from '../words/common.ts';

const AGAIN_MS = 1000;

export const isUnanswered = (result: Result<unknown>): boolean =>
  !result.ok && result.error.reason === 'unreachable';

/** For a request that is safe to repeat, as one with a key is. Giving up could leave a place that its taker does not know of. */
export async function untilAnswered<Answer>(ask: () => Promise<Result<Answer>>): Promise<Result<Answer>> {
  let answer = await ask();
  if (isUnanswered(answer)) refuse(t('connecting'));
  while (isUnanswered(answer)) {
    await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
    answer = await ask();
  }
  return answer;
}

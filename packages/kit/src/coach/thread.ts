import { wrap, type Remote } from 'comlink';

/** Puts questions to what a worker exposes. They fail, rather than wait for ever, if the worker cannot be loaded. */
export function askerOf<Sums>(
  worker: Worker,
): <Answer>(ask: (sums: Remote<Sums>) => Promise<Answer>) => Promise<Answer> {
  const sums = wrap<Sums>(worker);
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return (ask) => Promise.race([ask(sums), failure]);
}

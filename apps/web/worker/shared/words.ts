// The worker has no words of its own. Each page leaves it these, in the language that its user has chosen.
import type { Alert } from '@tableside/protocol';

export interface Words {
  locale: string;
  /** The reminder has `{time}` in it. */
  alerts: Record<Alert['kind'], string>;
  /** Why there is no page: the device has no connection, or the server does not answer. */
  offline: Record<'device' | 'server', { title: string; detail: string }>;
  retry: string;
}

export const CACHE = 'tableside';

export async function leaveWords(base: string, words: Words): Promise<void> {
  await (await caches.open(CACHE)).put(`${base}words.json`, new Response(JSON.stringify(words)));
}

export async function wordsAt(base: string): Promise<Words | undefined> {
  return (await caches.match(`${base}words.json`))?.json() as Promise<Words> | undefined;
}

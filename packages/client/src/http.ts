import { fail, ok, type Problem, type Result } from '@tableside/protocol';
import { failure } from './problems.ts';
import { randomHex } from './secret.ts';

const PATIENCE_MS = 15_000;
const TRIES = 3;

interface Asking {
  body?: object;
  bearer?: string;
  method?: 'PUT' | 'DELETE';
  as?: 'json' | 'blob';
}

/** Requests to a server's `/api`. A refusal or a network fault is a value, never an exception. */
export class Http {
  readonly #base: string;

  constructor(url: string) {
    this.#base = `${url.replace(/\/$/, '')}/api`;
  }

  /** With a key, a request whose answer was lost can safely be made again. */
  async insist<T>(path: string, request: { key?: string }, bearer?: string): Promise<Result<T>> {
    const body = { ...request, key: request.key ?? randomHex(16) };
    for (let tries = 1; ; tries++) {
      const result = await this.request<T>(path, { body, bearer });
      if (result.ok || result.error.code !== 'unavailable' || tries === TRIES) return result;
      await new Promise((resolve) => setTimeout(resolve, 500 * tries));
    }
  }

  async request<T>(path: string, { body, bearer, method, as = 'json' }: Asking = {}): Promise<Result<T>> {
    const headers: Record<string, string> = bearer ? { authorization: `Bearer ${bearer}` } : {};
    const init: RequestInit = body
      ? {
          method: method ?? 'POST',
          headers: { ...headers, 'content-type': 'application/json' },
          body: JSON.stringify(body),
        }
      : { method, headers };
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const send = (): Promise<Response> => fetch(this.#base + path, { ...init, signal });
      // A kept-alive connection may have died with a restarted server, and reading twice does no harm.
      const response = await (init.method ? send() : send().catch(send));
      if (response.ok) return ok((await response[as]()) as T);
      const { error } = (await response.json()) as { error?: Problem };
      if (error?.code) return fail(error);
    } catch {
      // No answer, or a proxy's own error page: both mean the same to the caller.
    }
    return failure('unreachable');
  }
}

import {
  fail,
  ok,
  type Claim,
  type CreateRoom,
  type GameInfo,
  type Join,
  type Problem,
  type Result,
  type Room,
  type ServerInfo,
} from '@tableside/protocol';
import type { MatchRecord } from '@tableside/rules';
import { failure } from './problems.ts';
import { randomHex } from './secret.ts';

const PATIENCE_MS = 15_000;
const TRIES = 3;

export interface Membership {
  token: string;
  seat: number | null;
}

/** The HTTP routes. A refusal or a network fault is a value, never an exception. */
export class Api {
  readonly #base: string;

  /** Takes the server's base URL, with its path prefix if it has one. */
  constructor(url: string) {
    this.#base = `${url.replace(/\/$/, '')}/api`;
  }

  server(): Promise<Result<ServerInfo>> {
    return this.#request('/server');
  }

  games(): Promise<Result<GameInfo[]>> {
    return this.#request('/games');
  }

  createRoom(request: CreateRoom): Promise<Result<{ code: string; token: string }>> {
    return this.#request('/rooms', request);
  }

  room(code: string): Promise<Result<Room>> {
    return this.#request(`/rooms/${encodeURIComponent(code)}`);
  }

  join(code: string, request: Join): Promise<Result<Membership>> {
    return this.#insist(`/rooms/${encodeURIComponent(code)}/members`, request);
  }

  /** Trades a one-time pass for the seat that it was issued for. */
  claim(code: string, request: Claim): Promise<Result<Membership>> {
    return this.#insist(`/rooms/${encodeURIComponent(code)}/claims`, request);
  }

  record(code: string, match: number): Promise<Result<MatchRecord>> {
    return this.#request(`/rooms/${encodeURIComponent(code)}/matches/${match}`);
  }

  /** With a key, a request whose answer was lost can safely be made again. */
  async #insist(path: string, request: Join | Claim): Promise<Result<Membership>> {
    const body = { ...request, key: request.key ?? randomHex(16) };
    for (let tries = 1; ; tries++) {
      const result = await this.#request<Membership>(path, body);
      if (result.ok || result.error.code !== 'unavailable' || tries === TRIES) return result;
      await new Promise((resolve) => setTimeout(resolve, 500 * tries));
    }
  }

  async #request<T>(path: string, body?: object): Promise<Result<T>> {
    const post = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const send = (): Promise<Response> => fetch(this.#base + path, { ...post, signal });
      // A kept-alive connection may have died with a restarted server, and reading twice does no harm.
      const response = await (body ? send() : send().catch(send));
      const json = (await response.json()) as T & { error?: Problem };
      if (response.ok) return ok(json);
      if (json.error?.code) return fail(json.error);
    } catch {
      // No answer, or a proxy's own error page: both mean the same to the caller.
    }
    return failure('unreachable');
  }
}

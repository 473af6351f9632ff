import {
  fail,
  ok,
  type AdminRoom,
  type AdminStatus,
  type Claim,
  type CreateRoom,
  type GameInfo,
  type Join,
  type Problem,
  type Result,
  type Room,
  type RoomSummary,
  type SeatRequest,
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

interface Asking {
  body?: object;
  bearer?: string;
  method?: 'DELETE';
  as?: 'json' | 'blob';
}

const roomPath = (code: string): string => `/rooms/${encodeURIComponent(code)}`;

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

  createRoom(request: CreateRoom): Promise<Result<{ code: string; token: string; invite?: string }>> {
    return this.#request('/rooms', { body: request });
  }

  /** A private room needs a `bearer`, here and below: its invite, or a member's token. */
  room(code: string, bearer?: string): Promise<Result<Room>> {
    return this.#request(roomPath(code), { bearer });
  }

  summary(code: string, bearer?: string): Promise<Result<RoomSummary>> {
    return this.#request(`${roomPath(code)}/summary`, { bearer });
  }

  /** Every match of the room, as a file for a spreadsheet. */
  historyCsv(code: string, bearer?: string): Promise<Result<Blob>> {
    return this.#request(`${roomPath(code)}/history.csv`, { bearer, as: 'blob' });
  }

  join(code: string, request: Join): Promise<Result<Membership>> {
    return this.#insist(`${roomPath(code)}/members`, request);
  }

  /** Trades a one-time pass for the seat that it was issued for. */
  claim(code: string, request: Claim): Promise<Result<Membership>> {
    return this.#insist(`${roomPath(code)}/claims`, request);
  }

  /** Asks the host for a member's seat. The token works once the host has granted the request. */
  requestSeat(code: string, request: SeatRequest): Promise<Result<{ token: string; request: string }>> {
    return this.#insist(`${roomPath(code)}/requests`, request);
  }

  record(code: string, match: number, bearer?: string): Promise<Result<MatchRecord>> {
    return this.#request(`${roomPath(code)}/matches/${match}`, { bearer });
  }

  /** These three take the server's `ADMIN_KEY`. A page's `next` is the `after` of the following one. */
  adminRooms(key: string, after = ''): Promise<Result<{ rooms: AdminRoom[]; next: string | null }>> {
    return this.#request(`/admin/rooms?after=${encodeURIComponent(after)}`, { bearer: key });
  }

  adminStatus(key: string): Promise<Result<AdminStatus>> {
    return this.#request('/admin/status', { bearer: key });
  }

  deleteRoom(key: string, code: string): Promise<Result<unknown>> {
    return this.#request(`/admin${roomPath(code)}`, { bearer: key, method: 'DELETE', as: 'blob' });
  }

  /** With a key, a request whose answer was lost can safely be made again. */
  async #insist<T>(path: string, request: Join | Claim | SeatRequest): Promise<Result<T>> {
    const body = { ...request, key: request.key ?? randomHex(16) };
    for (let tries = 1; ; tries++) {
      const result = await this.#request<T>(path, { body });
      if (result.ok || result.error.code !== 'unavailable' || tries === TRIES) return result;
      await new Promise((resolve) => setTimeout(resolve, 500 * tries));
    }
  }

  async #request<T>(path: string, { body, bearer, method, as = 'json' }: Asking = {}): Promise<Result<T>> {
    const init: RequestInit = body
      ? { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
      : { method, headers: bearer ? { authorization: `Bearer ${bearer}` } : {} };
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

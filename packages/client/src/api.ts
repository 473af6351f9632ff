import type {
  AdminRoom,
  AdminStatus,
  Claim,
  CreateRoom,
  Credentials,
  GameInfo,
  Join,
  LogLine,
  Result,
  Room,
  RoomSummary,
  SeatRequest,
  ServerInfo,
  Snapshot,
} from '@tableside/protocol';
import type { MatchRecord } from '@tableside/rules';
import { Http } from './http.ts';

export interface Membership {
  token: string;
  seat: number | null;
}

const roomPath = (code: string): string => `/rooms/${encodeURIComponent(code)}`;

/** The HTTP routes. A refusal or a network fault is a value, never an exception. */
export class Api {
  readonly #http: Http;

  /** Takes the server's base URL, with its path prefix if it has one. */
  constructor(url: string) {
    this.#http = new Http(url);
  }

  server(): Promise<Result<ServerInfo>> {
    return this.#http.request('/server');
  }

  games(): Promise<Result<GameInfo[]>> {
    return this.#http.request('/games');
  }

  createRoom(request: CreateRoom): Promise<Result<{ code: string; token: string; invite?: string }>> {
    return this.#http.request('/rooms', { body: request });
  }

  /** A private room needs a `bearer`, here and below: its invite, or a member's token. */
  room(code: string, bearer?: string): Promise<Result<Room>> {
    return this.#http.request(roomPath(code), { bearer });
  }

  /** The snapshot that a socket with these credentials would begin with, a round trip or two sooner. A spectator of a crowd gets none. */
  snapshot(code: string, credentials: Credentials = {}): Promise<Result<{ snapshot: Snapshot | null }>> {
    return this.#http.request(`${roomPath(code)}/snapshot`, { body: credentials });
  }

  summary(code: string, bearer?: string): Promise<Result<RoomSummary>> {
    return this.#http.request(`${roomPath(code)}/summary`, { bearer });
  }

  /** The latest lines that a member has been told, and how many of them came after their own last move. */
  ownLog(code: string, token: string): Promise<Result<{ log: LogLine[]; sinceMove: number }>> {
    return this.#http.request(`${roomPath(code)}/log`, { bearer: token });
  }

  /** Every match of the room, as a file for a spreadsheet. The language is a tag, such as `de`. */
  historyCsv(code: string, bearer?: string, language = ''): Promise<Result<Blob>> {
    return this.#sheet(code, 'history', bearer, language);
  }

  /** The same for the standings of each of its seasons. */
  seasonCsv(code: string, bearer?: string, language = ''): Promise<Result<Blob>> {
    return this.#sheet(code, 'season', bearer, language);
  }

  join(code: string, request: Join): Promise<Result<Membership>> {
    return this.#http.insist(`${roomPath(code)}/members`, request);
  }

  /** Trades a one-time pass for the seat that it was issued for. */
  claim(code: string, request: Claim): Promise<Result<Membership>> {
    return this.#http.insist(`${roomPath(code)}/claims`, request);
  }

  /** Asks the host for a member's seat. The token works once the host has granted the request. */
  requestSeat(code: string, request: SeatRequest): Promise<Result<{ token: string; request: string }>> {
    return this.#http.insist(`${roomPath(code)}/requests`, request);
  }

  record(code: string, match: number, bearer?: string): Promise<Result<MatchRecord>> {
    return this.#http.request(`${roomPath(code)}/matches/${match}`, { bearer });
  }

  /** These four take the server's `ADMIN_KEY`. A page's `next` is the `after` of the following one. */
  adminRooms(key: string, after = ''): Promise<Result<{ rooms: AdminRoom[]; next: string | null }>> {
    return this.#http.request(`/admin/rooms?after=${encodeURIComponent(after)}`, { bearer: key });
  }

  adminStatus(key: string): Promise<Result<AdminStatus>> {
    return this.#http.request('/admin/status', { bearer: key });
  }

  /** A one-time link for a host or an organiser who has lost their place, as a path below the server's base. */
  hostLink(key: string, code: string): Promise<Result<{ path: string }>> {
    return this.#http.request(`/admin${roomPath(code)}/host-link`, { bearer: key, body: {} });
  }

  deleteRoom(key: string, code: string): Promise<Result<unknown>> {
    return this.#http.request(`/admin${roomPath(code)}`, { bearer: key, method: 'DELETE', as: 'blob' });
  }

  #sheet(code: string, name: string, bearer: string | undefined, lang: string): Promise<Result<Blob>> {
    return this.#http.request(`${roomPath(code)}/${name}.csv?lang=${encodeURIComponent(lang)}`, {
      bearer,
      as: 'blob',
    });
  }
}

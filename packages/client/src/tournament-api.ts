import type {
  Claim,
  CreateTournament,
  Entropy,
  NextEvent,
  Overheard,
  PlaceRequest,
  Ranked,
  Result,
  SeasonLine,
  TableCommand,
  Tournament,
  TournamentCommand,
  TournamentSeason,
  Enrolment,
} from '@tableside/protocol';
import { Http } from './http.ts';

const pathOf = (code: string, route = ''): string => `/tournaments/${encodeURIComponent(code)}${route}`;

type Granted = Promise<Result<{ token: string }>>;

/** The HTTP routes of tournaments. A refusal or a network fault is a value, never an exception. */
export class TournamentApi {
  readonly #http: Http;

  /** Takes the server's base URL, with its path prefix if it has one. */
  constructor(url: string) {
    this.#http = new Http(url);
  }

  /** The token is the organiser's. */
  create(request: CreateTournament): Promise<Result<{ code: string; token: string }>> {
    return this.#http.request('/tournaments', { body: request });
  }

  /** Starts the event after a finished one, with the same settings. It takes that one's organiser's token, and gives a new one. */
  createNext(
    code: string,
    token: string,
    request: NextEvent = {},
  ): Promise<Result<{ code: string; token: string }>> {
    return this.#http.insist(pathOf(code, '/next'), request, token);
  }

  /** With the organiser's token, it has the names of those who are waiting to be let in. */
  tournament(code: string, token?: string): Promise<Result<Tournament & { standings: Ranked[] }>> {
    return this.#http.request(pathOf(code), { bearer: token });
  }

  season(code: string): Promise<Result<TournamentSeason & { standings: SeasonLine[] }>> {
    return this.#http.request(pathOf(code, '/season'));
  }

  /** For the organiser: what has been said at the tables of a round, by default the latest. */
  chat(code: string, token: string, round?: number): Promise<Result<{ lines: Overheard[] }>> {
    return this.#http.request(pathOf(code, round ? `/chat?round=${round}` : '/chat'), { bearer: token });
  }

  /** Adds an entrant's random bytes to the luck of their next table. `TournamentClient` does this by itself. */
  contribute(code: string, token: string, entropy: Entropy): Promise<Result<unknown>> {
    return this.#http.request(pathOf(code, '/entropy'), { body: entropy, bearer: token });
  }

  enter(code: string, request: Enrolment): Granted {
    return this.#http.insist(pathOf(code, '/entrants'), request);
  }

  /** Asks the organiser for an absent entrant's place. The token works once they have agreed. */
  requestPlace(code: string, request: PlaceRequest): Granted {
    return this.#http.insist(pathOf(code, '/requests'), request);
  }

  /** Trades a one-time pass for another token of the organiser's. */
  claim(code: string, request: Claim): Granted {
    return this.#http.insist(pathOf(code, '/claims'), request);
  }

  seat(code: string, token: string): Promise<Result<{ room: string; token: string }>> {
    return this.#http.request(pathOf(code, '/seat'), { bearer: token });
  }

  /** It answers once every table is there. Asking again for the same round does no harm. */
  startRound(code: string, token: string, round: number): Promise<Result<unknown>> {
    return this.#http.request(pathOf(code, '/rounds'), { body: { round }, bearer: token });
  }

  sendAt(code: string, token: string, table: string, command: TableCommand): Promise<Result<unknown>> {
    const path = pathOf(code, `/tables/${encodeURIComponent(table)}/commands`);
    return this.#http.request(path, { body: command, bearer: token });
  }

  send(code: string, token: string, command: TournamentCommand): Promise<Result<unknown>> {
    return this.#http.request(pathOf(code, '/commands'), { body: command, bearer: token });
  }
}

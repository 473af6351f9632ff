import type {
  Claim,
  CreateTournament,
  PlaceRequest,
  Ranked,
  Result,
  Tournament,
  TournamentCommand,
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

  tournament(code: string): Promise<Result<Tournament & { standings: Ranked[] }>> {
    return this.#http.request(pathOf(code));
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

  send(code: string, token: string, command: TournamentCommand): Promise<Result<unknown>> {
    return this.#http.request(pathOf(code, '/commands'), { body: command, bearer: token });
  }
}

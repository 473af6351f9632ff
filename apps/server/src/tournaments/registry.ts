import { ok, type Ack, type CreateTournament, type NextEvent, type Result } from '@tableside/protocol';
import { newFounder, type Founder } from '../identity/founder.ts';
import { derivedToken } from '../identity/tokens.ts';
import { Registry, type Worth } from '../log/registry.ts';
import { failure } from '../platform/problems.ts';
import type { Services } from '../rooms/live/services.ts';
import { chooseGame } from '../rooms/model/catalogue.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import { LiveTournament } from './live/live-tournament.ts';
import type { EventOf } from './model/events.ts';
import { refuse } from './model/refusals.ts';
import { continueAt, seasonAfter } from './model/season.ts';
import { isFinished, isOrganiser, type TournamentState } from './model/state.ts';
import { tablesOf } from './stored/tables.ts';
import { TournamentLog } from './stored/tournament-log.ts';

/** About a full round's tables. */
const DELETED_TOGETHER = 64;

type Created = Promise<Result<{ code: string; token: string }>>;
type Founding = Omit<EventOf<'founded'>, 'type' | 'tokenHash' | 'salt'>;

/** The tournaments that this server holds. */
export class TournamentRegistry extends Registry<LiveTournament> {
  readonly #services: Services;
  readonly #rooms: RoomRegistry;

  constructor(services: Services, rooms: RoomRegistry) {
    super('tournament', services);
    this.#services = services;
    this.#rooms = rooms;
  }

  create(request: CreateTournament, founder = newFounder(this.#services.secrets)): Created {
    const { name, game, options, rounds, seating = 'mixed', chat, visitors, friendlyNames } = request;
    const conduct = { chat, visitors, friendlyNames };
    const settings = Object.values(conduct).some((value) => value !== undefined) ? conduct : undefined;
    return this.#found({ name, game, options, rounds, seating, settings }, founder);
  }

  /** Starts the event after this one, with the same settings. The same key gives the same answer again. */
  async createNext(last: LiveTournament, request: NextEvent & { key: string }): Created {
    const { state } = last;
    const token = derivedToken(last.salt, `next:${request.key}`);
    if (state.next) {
      const next = await this.stateOf(state.next).catch(() => undefined);
      const isRetry = next && isOrganiser(next, token.tokenHash);
      if (isRetry) return ok({ code: next.code, token: token.token });
      if (next?.previous === state.code) return refuse('has-next');
    }
    const season = seasonAfter(state, request.newSeason ?? false);
    if (!season.ok) return season;
    const { game, options, rounds, seating, turnSeconds, approval, chat, visitors, friendlyNames } = state;
    const settings = { turnSeconds, approval, chat, visitors, friendlyNames };
    const same = { name: request.name ?? state.name, game, options, rounds, seating, settings };
    const founder = newFounder(this.#services.secrets, token);
    const created = await this.#found({ ...same, previous: state.code, season: season.value }, founder);
    if (!created.ok) return created;
    const linked = await last.submit((facts) => continueAt(facts, created.value.code, state.next));
    if (linked.ok) return created;
    if (linked.error.reason !== 'has-next') return linked;
    // Another request got there first, perhaps with the same key.
    await this.delete(created.value.code);
    return this.createNext(last, request);
  }

  async worthOf(code: string): Promise<Worth> {
    const state = await this.stateOf(code);
    return state && !isFinished(state) ? 'unfinished' : 'ordinary';
  }

  /** It leaves no mark of use, and keeps nothing in memory. It rejects if the log is damaged. */
  async stateOf(code: string): Promise<TournamentState | undefined> {
    return ((await this.upToDate(code)) ?? (await TournamentLog.load(code, this.#services)))?.state;
  }

  protected async open(code: string, onDeleted: () => void): Promise<LiveTournament | undefined> {
    const log = await TournamentLog.load(code, this.#services);
    return log && LiveTournament.open(log, this.#services, this.#rooms, onDeleted);
  }

  async #found(founding: Founding, founder: Founder): Created {
    const { token, tokenHash } = founder;
    const { catalogue, secrets, clock, logger } = this.#services;
    const choice = chooseGame(catalogue, founding.game, founding.options);
    if (!choice.ok) return choice;
    const event = {
      type: 'founded',
      ...founding,
      options: choice.value.options,
      tokenHash,
      salt: secrets.hex(32),
    } as const;
    const code = await founder.once(async () => {
      const begun = await this.begin(
        (free) => new TournamentLog(free).prepare({ at: clock.date(), event }, clock.now()).append,
      );
      if (begun.ok) logger.info({ tournament: begun.value, game: founding.game }, 'Tournament created');
      return begun;
    });
    return code.ok ? ok({ code: code.value, token }) : code;
  }

  /** The tables go first, so a deletion that is cut off can be asked for again. */
  protected override async deleteParts(code: string): Promise<Ack> {
    const tables = await tablesOf(code, this.#services).catch(() => undefined);
    if (!tables) return failure('storage-unavailable');
    for (let first = 0; first < tables.length; first += DELETED_TOGETHER) {
      const deleted = await this.#rooms.deleteAll(tables.slice(first, first + DELETED_TOGETHER));
      if (!deleted.ok) return deleted;
    }
    return { ok: true };
  }
}

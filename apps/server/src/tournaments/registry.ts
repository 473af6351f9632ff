import { ok, type Ack, type CreateTournament, type Result } from '@tableside/protocol';
import { newToken } from '../identity/tokens.ts';
import { Registry, type Worth } from '../log/registry.ts';
import { failure } from '../platform/problems.ts';
import type { Services } from '../rooms/live/services.ts';
import { chooseGame } from '../rooms/model/catalogue.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import { LiveTournament } from './live/live-tournament.ts';
import { isFinished, type TournamentState } from './model/state.ts';
import { tablesOf } from './stored/tables.ts';
import { TournamentLog } from './stored/tournament-log.ts';

/** The tournaments that this server holds. */
export class TournamentRegistry extends Registry<LiveTournament> {
  readonly #services: Services;
  readonly #rooms: RoomRegistry;

  constructor(services: Services, rooms: RoomRegistry) {
    super('tournament', services);
    this.#services = services;
    this.#rooms = rooms;
  }

  async create({
    name,
    game,
    options,
    rounds,
    seating = 'mixed',
  }: CreateTournament): Promise<Result<{ code: string; token: string }>> {
    const { catalogue, secrets, clock, logger } = this.#services;
    const choice = chooseGame(catalogue, game, options);
    if (!choice.ok) return choice;
    const { token, tokenHash } = newToken(secrets);
    const event = {
      type: 'founded',
      name,
      ...choice.value,
      rounds,
      seating,
      tokenHash,
      salt: secrets.hex(32),
    } as const;
    const code = await this.begin(
      (free) => new TournamentLog(free).prepare({ at: clock.date(), event }, clock.now()).append,
    );
    if (!code.ok) return code;
    logger.info({ tournament: code.value, game }, 'Tournament created');
    return ok({ code: code.value, token });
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

  /** The tables go first, so a deletion that is cut off can be asked for again. */
  protected override async deleteParts(code: string): Promise<Ack> {
    const tables = await tablesOf(code, this.#services).catch(() => undefined);
    if (!tables) return failure('storage-unavailable');
    for (const table of tables) {
      const outcome = await this.#rooms.delete(table);
      if (!outcome.ok && outcome.error.code === 'unavailable') return outcome;
    }
    return { ok: true };
  }
}

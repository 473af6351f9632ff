import { ok, type Ack, type CreateTournament, type Result } from '@tableside/protocol';
import { newToken } from '../identity/tokens.ts';
import { DamagedLog } from '../log/damaged-log.ts';
import { Registry } from '../log/registry.ts';
import { failure } from '../platform/problems.ts';
import type { Services } from '../rooms/live/services.ts';
import { chooseGame } from '../rooms/model/catalogue.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import { LiveTournament } from './live/live-tournament.ts';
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
      (free) => new TournamentLog(free).prepare({ at: clock.now(), event }).append,
    );
    if (!code.ok) return code;
    logger.info({ tournament: code.value, game }, 'Tournament created');
    return ok({ code: code.value, token });
  }

  protected async open(code: string, onDeleted: () => void): Promise<LiveTournament | undefined> {
    const log = await TournamentLog.load(code, this.#services.store);
    return log && LiveTournament.open(log, this.#services, this.#rooms, onDeleted);
  }

  /** The tables go first, so a deletion that is cut off can be asked for again. A damaged log names none. */
  protected override async deleteParts(code: string): Promise<Ack> {
    let log: TournamentLog | undefined;
    try {
      log = await TournamentLog.load(code, this.#services.store);
    } catch (error) {
      if (!(error instanceof DamagedLog)) return failure('storage-unavailable');
    }
    for (const { room } of log?.state.tables.flat() ?? []) {
      const found = await this.#rooms.find(room);
      // The code of a table that has been deleted may be another room's by now.
      const isOwn = found.ok && found.value.state.room.tournament?.code === code;
      const outcome = isOwn ? await this.#rooms.delete(room) : found;
      if (!outcome.ok && outcome.error.code === 'unavailable') return outcome;
    }
    return { ok: true };
  }
}

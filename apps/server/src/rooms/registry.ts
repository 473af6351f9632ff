import { ok, type CreateRoom, type Result } from '@tableside/protocol';
import { newFounder } from '../identity/founder.ts';
import { derivedToken } from '../identity/tokens.ts';
import { kindOf } from '../log/entry.ts';
import { Registry, type Worth } from '../log/registry.ts';
import type { Append } from '../store/store.ts';
import { LiveRoom } from './live/live-room.ts';
import type { Services } from './live/services.ts';
import { chooseGame } from './model/catalogue.ts';
import { botAmong } from './model/decide-seats.ts';
import { inviteFrom, memberIdFrom } from './model/decision.ts';
import type { EventOf, RoomEvent, TableOf } from './model/events.ts';
import { isPlaying, type RoomState } from './model/state.ts';
import { originOf } from './stored/origin.ts';
import { RoomLog } from './stored/room-log.ts';

/** The rooms that this server holds, and the two ways to make one. */
export class RoomRegistry extends Registry<LiveRoom> {
  readonly #services: Services;

  constructor(services: Services) {
    super('room', services);
    this.#services = services;
  }

  async create(
    request: CreateRoom,
    founder = newFounder(this.#services.secrets),
  ): Promise<Result<{ code: string; token: string; invite?: string }>> {
    const { game, name, options, roomName, unhurried } = request;
    const { catalogue, secrets, logger } = this.#services;
    const choice = chooseGame(catalogue, game, options);
    if (!choice.ok) return choice;
    const { token, tokenHash } = founder;
    const host = { id: memberIdFrom(secrets.hex(6)), name, tokenHash };
    const invite = request.private ? inviteFrom(derivedToken(token, 'invite').token) : undefined;
    const event = {
      type: 'created',
      game,
      options: choice.value.options,
      host,
      salt: secrets.hex(32),
      secret: secrets.hex(32),
      ...((roomName || invite || unhurried) && { settings: { name: roomName, invite, unhurried } }),
    } as const;
    const code = await founder.once(async () => {
      const begun = await this.begin((free) => this.#firstEntry(free, event));
      if (begun.ok) logger.info({ room: begun.value, game }, 'Room created');
      return begun;
    });
    return code.ok ? ok({ code: code.value, token, invite }) : code;
  }

  /** Makes a tournament's table, unless something has this code already, and answers with whatever has it. */
  async lay(code: string, game: string, options: unknown, tournament: TableOf): Promise<Result<LiveRoom>> {
    const { secrets, groupCommit, logger } = this.#services;
    const { players } = tournament.directive;
    const seats: EventOf<'laid'>['seats'] = [];
    for (const person of players) {
      const taken = [...players, ...seats].map((other) => other?.name ?? '');
      seats.push(person ?? botAmong(taken, secrets.hex(6), 'strong'));
    }
    const luck = { salt: secrets.hex(32), secret: secrets.hex(32) };
    const outcome = await groupCommit.append(
      this.#firstEntry(code, { type: 'laid', game, options, seats, ...luck, tournament }),
    );
    if (typeof outcome !== 'string') return outcome;
    if (outcome === 'written') logger.info({ room: code, game, tournament: tournament.code }, 'Room created');
    // A load that began before the write would find nothing.
    if (!this.peek(code)) await this.find(code);
    return this.find(code);
  }

  async worthOf(code: string): Promise<Worth> {
    const { store } = this.#services;
    const origin = await originOf(store, code);
    if (origin.is === 'table' && (await kindOf(store, origin.tournament)) === 'tournament') return 'part';
    const state = await this.stateOf(code);
    return state && isPlaying(state) ? 'unfinished' : 'ordinary';
  }

  /** It leaves no mark of use, and keeps nothing in memory. It rejects if the log is damaged. */
  async stateOf(code: string): Promise<RoomState | undefined> {
    return ((await this.upToDate(code)) ?? (await RoomLog.load(code, this.#services)))?.state;
  }

  protected async open(code: string, onDeleted: () => void): Promise<LiveRoom | undefined> {
    const log = await RoomLog.load(code, this.#services);
    return log && LiveRoom.open(log, this.#services, onDeleted);
  }

  #firstEntry(code: string, event: RoomEvent): Append {
    const { catalogue, clock } = this.#services;
    return new RoomLog(code, catalogue).prepare({ at: clock.date(), event }, clock.now()).append;
  }
}

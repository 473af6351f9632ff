import { namesOf, voiceOf, type Kept, type Prompt, type Shared } from '@tableside/kit';
import type { LogLine, Snapshot } from '@tableside/protocol';
import type { Seat } from '@tableside/rules';
import type { LoadedGame } from '../../../games/games.ts';
import type { RoomSession } from '../../../sessions/room-session.svelte.ts';
import { t } from '../../../words/shared.ts';
import { t as tableText } from '../../../words/table.ts';
import { LiveTable, seatOf } from '../live-table.svelte.ts';

/** What a shared device shows between one player's look and the next: the spectators' view. */
export class CommonTable extends LiveTable {
  override readonly shared: Shared;
  readonly #session: RoomSession;
  readonly #sessions: Map<Seat, RoomSession> = $derived.by(() => {
    const { snapshot, sharers } = this.#session;
    const seated = sharers.flatMap((sharer): [Seat, RoomSession][] => {
      const seat = snapshot && sharer.snapshot ? seatOf(snapshot, sharer.snapshot.member) : null;
      return seat === null ? [] : [[seat, sharer]];
    });
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is made afresh, and never changed
    return new Map(seated.sort(([a], [b]) => a - b));
  });

  /** `lift` is given those who may want the device. */
  constructor(session: RoomSession, snapshot: Snapshot, game: LoadedGame, lift: (seats: Seat[]) => void) {
    super(session, snapshot, game, false);
    this.#session = session;
    const seats = (): Seat[] => [...this.#sessions.keys()];
    const curtain = (): Shared['curtain'] => this.#curtain(lift);
    this.shared = {
      get seats() {
        return seats();
      },
      get curtain() {
        return curtain();
      },
      for: (seat) => ({
        why: (move) => this.why(move, seat),
        play: (move) => super.play(move, this.#sessions.get(seat)),
      }),
    };
  }

  get sharing(): 'open' | 'peek' | 'curtain' {
    return this.#sharingOf(this.showing.view);
  }

  /** Where several are asked at once, the first of them moves the pieces that are everyone's. */
  override get seat(): Seat | null {
    return this.sharing === 'curtain' ? null : (this.#asked(this.showing.view)[0] ?? null);
  }

  override get pending(): unknown[] {
    return this.#session.sharers.flatMap(({ pending }) =>
      pending.flatMap((command) => (command.type === 'move' ? [command.move] : [])),
    );
  }

  /** The seats here that the game is waiting for now, whatever is still being acted out. */
  get awaitedSeats(): Seat[] {
    return this.#asked(this.#session.snapshot?.view ?? null);
  }

  /** Whether everyone has been told this. */
  knows(line: LogLine): boolean {
    const json = JSON.stringify(line);
    return !!this.#session.snapshot?.log.some((told) => JSON.stringify(told) === json);
  }

  sessionAt(seat: Seat): RoomSession | undefined {
    return this.#sessions.get(seat);
  }

  override why(move: unknown, seat = this.seat): string | undefined {
    if (seat === null) return this.blocked ?? this.prompt.says;
    // A move is answered on its player's connection, which may be a moment ahead of this table's.
    const isAhead = (this.#sessions.get(seat)?.snapshot?.phase ?? 0) > this.showing.phase;
    return super.why(move, seat) ?? (isAhead ? tableText('moment') : undefined);
  }

  override play(move: unknown): void {
    if (this.seat !== null) this.shared.for(this.seat).play(move);
  }

  override keep<Value>(name: string, where: 'tab' | 'browser'): Kept<Value> {
    return super.keep(`${name} common`, where);
  }

  protected override isOwn(seat: Seat): boolean {
    return this.#sessions.has(seat);
  }

  /** For the same reason, a move shown early could be shown twice. */
  protected override anticipated(): undefined {
    return undefined;
  }

  protected override question(view: unknown): Prompt {
    const [voice, asked] = [voiceOf(this), this.#asked(view)];
    const [seat] = asked;
    if (this.blocked || seat === undefined) return super.question(view);
    const about = { count: asked.length, names: namesOf(voice, asked) };
    if (this.#sharingOf(view) === 'curtain')
      return { says: t('curtain', { ...about, step: super.question(view).says }), mine: true };
    const own = this.ui.prompt(view, { ...voice, seat });
    return asked.length > 1 ? own : { ...own, says: t('asked', { ...about, question: own.says }) };
  }

  #sharingOf(view: unknown): 'open' | 'peek' | 'curtain' {
    return (view !== null && this.ui.sharing?.(view)) || 'curtain';
  }

  /** The seats here that the game is waiting for. */
  #asked(view: unknown): Seat[] {
    if (view === null || this.winners) return [];
    const isAsked = (seat: Seat): boolean =>
      this.ui.prompt(view, voiceOf({ players: this.players, seat })).mine;
    return [...this.#sessions.keys()].filter(isAsked);
  }

  #curtain(lift: (seats: Seat[]) => void): Shared['curtain'] {
    if (this.sharing !== 'curtain' || !this.prompt.mine || this.scene) return undefined;
    const asked = this.#asked(this.showing.view);
    const label = t('lift', { count: asked.length, names: namesOf(voiceOf(this), asked) });
    return { label, lift: () => lift(asked) };
  }
}

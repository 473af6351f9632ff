import type { Kept } from '@tableside/kit';
import { isNotice, type LogLine, type Snapshot } from '@tableside/protocol';
import type { LoadedGame } from '../../../games/games.ts';
import type { RoomSession } from '../../../sessions/room-session.svelte.ts';
import { LiveTable } from '../live-table.svelte.ts';

/** One player's own view on a shared device, from when they lift the curtain until it falls. */
export class LentTable extends LiveTable {
  override readonly lent = true;
  readonly session: RoomSession;
  readonly #common: RoomSession;
  #wasAsked = $state(false);
  /** The last scene that has opened since the curtain was lifted. */
  #opened = $state.raw<LogLine>();

  /** A scene that stands is put away, unless it is for this player alone and they have not `looked` since. */
  constructor(
    session: RoomSession,
    snapshot: Snapshot,
    game: LoadedGame,
    common: RoomSession,
    looked: boolean,
  ) {
    super(session, snapshot, game, false);
    this.session = session;
    this.#common = common;
    this.#wasAsked = this.#isAsked;
    if (this.scene && (looked || !this.#isSecret(this.scene))) this.carryOn();
  }

  /** They have answered, and have seen whatever came of that for their eyes alone. Someone who only looks is never done. */
  get isDone(): boolean {
    if (!this.#wasAsked || this.#isAsked) return false;
    const isShowing = !!this.scene || this.showing.behind;
    return !(isShowing && this.#opened && this.#isSecret(this.#opened));
  }

  protected override get patient(): boolean {
    return true;
  }

  override follow(): () => void {
    const stops = [
      super.follow(),
      this.session.listen(({ log }) => {
        this.#wasAsked ||= this.#isAsked;
        this.#opened =
          log.findLast((line) => !isNotice(line) && this.ui.sceneRole(line) === 'opens') ?? this.#opened;
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  override keep<Value>(name: string, where: 'tab' | 'browser'): Kept<Value> {
    return super.keep(`${name} ${this.seat}`, where);
  }

  get #isAsked(): boolean {
    const { view = null, winners } = this.session.snapshot ?? {};
    return view !== null && !winners && this.question(view).mine;
  }

  #isSecret(line: LogLine): boolean {
    const json = JSON.stringify(line);
    return !this.#common.snapshot?.log.some((told) => JSON.stringify(told) === json);
  }
}

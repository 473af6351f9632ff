import { namesOf, voiceOf, type Kept, type Prompt } from '@tableside/kit';
import { isNotice, type LogLine, type Snapshot } from '@tableside/protocol';
import type { RoomSession } from '../../../sessions/room-session.svelte.ts';
import { t } from '../../../words/shared.ts';
import { LiveTable } from '../live-table.svelte.ts';
import type { CommonTable } from './common-table.svelte.ts';

/** One player's own view on a shared device, from when they lift the curtain until it falls. */
export class LentTable extends LiveTable {
  override readonly lent = true;
  readonly session: RoomSession;
  readonly #common: CommonTable;
  /** The phase in which they were first asked something, since the curtain was lifted. */
  #askedIn = $state<number>();
  /** The last scene that has opened since the curtain was lifted. */
  #opened = $state.raw<LogLine>();

  /** A scene that stands is put away, unless it is for this player alone and they have not `looked` since. */
  constructor(session: RoomSession, snapshot: Snapshot, common: CommonTable, looked: boolean) {
    super(session, snapshot, common.game, false);
    this.session = session;
    this.#common = common;
    this.#noteAsking();
    if (this.scene && (looked || common.knows(this.scene))) this.carryOn();
  }

  /**
   * They have answered, and have seen whatever came of that for their eyes alone. Someone who only looks is not done until
   * there is a scene for everyone, since the others will lean over to see it.
   */
  get isDone(): boolean {
    if (this.#opened && this.#common.knows(this.#opened)) return true;
    const isShowing = !!this.#opened && (!!this.scene || this.showing.behind);
    return this.#askedIn !== undefined && (!this.#isAsked || this.#isAskedAnewWithOthers) && !isShowing;
  }

  /** The last to choose at once is asked again straight away. All want to see what came of it, and must not see this hand. */
  get #isAskedAnewWithOthers(): boolean {
    const isNew = this.session.snapshot?.phase !== this.#askedIn;
    return isNew && this.#common.awaitedSeats.some((seat) => seat !== this.seat);
  }

  #noteAsking(): void {
    if (this.#isAsked) this.#askedIn ??= this.session.snapshot?.phase;
  }

  protected override get patient(): boolean {
    return true;
  }

  override follow(): () => void {
    const stops = [
      super.follow(),
      this.session.listen(({ log }) => {
        this.#noteAsking();
        this.#opened =
          log.findLast((line) => !isNotice(line) && this.ui.sceneRole(line) === 'opens') ?? this.#opened;
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  override keep<Value>(name: string, where: 'tab' | 'browser'): Kept<Value> {
    return super.keep(`${name} ${this.seat}`, where);
  }

  protected override question(view: unknown): Prompt {
    const own = super.question(view);
    const others =
      own.mine || this.blocked ? [] : this.#common.awaitedSeats.filter((seat) => seat !== this.seat);
    if (others.length === 0) return own;
    return { says: t('wanted', { names: namesOf(voiceOf(this), others), button: t('hide') }), mine: false };
  }

  get #isAsked(): boolean {
    const { view = null, winners } = this.session.snapshot ?? {};
    return view !== null && !winners && this.question(view).mine;
  }
}

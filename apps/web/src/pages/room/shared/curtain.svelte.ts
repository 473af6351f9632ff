import { clearRefusal, presses } from '@tableside/kit/shell';
import type { Seat } from '@tableside/rules';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { LoadedGame } from '../../../games/games.ts';
import type { RoomSession } from '../../../sessions/room-session.svelte.ts';
import { CommonTable } from './common-table.svelte.ts';
import { LentTable } from './lent-table.svelte.ts';

/** Decides whose secrets a shared device shows, if anyone's. Make it as a component is set up. */
export class Curtain {
  readonly common: CommonTable | undefined;
  lent = $state.raw<LentTable>();
  /** The seats to choose among, while the device is asking who has it. */
  choosing = $state.raw<Seat[]>();
  /** By seat, the phase at which the curtain last fell. */
  readonly #lookedAt: Record<Seat, number | undefined> = {};

  constructor(session: RoomSession, loaded: () => LoadedGame | undefined) {
    this.common = $derived.by(() => {
      const game = loaded();
      const lift = (seats: Seat[]): void => this.offer(seats);
      return untrack(
        () => game && session.snapshot && new CommonTable(session, session.snapshot, game, lift),
      );
    });
    $effect(() => this.common?.follow());
    $effect(() => this.lent?.follow());
    // Everyone needs to see a new match, its end, a pause, and a step that is played in the open.
    const stage = $derived.by(() => {
      const { room, view = null } = session.snapshot ?? {};
      const sharing = view !== null && this.common?.ui.sharing?.(view);
      return [room?.match?.number, room?.status, room?.paused, sharing === 'curtain'].join();
    });
    $effect(() => {
      void stage;
      untrack(() => this.lower());
    });
    $effect(() => {
      const { lent } = this;
      if (lent && (lent.isDone || !session.sharers.includes(lent.session))) untrack(() => this.lower());
    });
    const holder = $derived([this.lent?.seat, this.common?.seat, this.common?.shared.curtain?.label].join());
    $effect(() => {
      void holder;
      presses.handOver();
    });
    $effect(() => on(document, 'visibilitychange', () => this.lower()));
  }

  /** Lifts it for the one who may want it, or asks which of several that is. */
  offer(seats: Seat[]): void {
    const [seat] = seats;
    if (seat !== undefined && seats.length === 1) this.lift(seat);
    else this.choosing = seats;
  }

  lift(seat: Seat): void {
    const own = this.common?.sessionAt(seat);
    this.choosing = undefined;
    if (!this.common || !own?.snapshot) return;
    const looked = this.#lookedAt[seat] === own.snapshot.phase;
    this.lent = new LentTable(own, own.snapshot, this.common, looked);
  }

  lower(): void {
    const { lent } = this;
    [this.lent, this.choosing] = [undefined, undefined];
    if (!lent || lent.seat === null) return;
    this.#lookedAt[lent.seat] = lent.session.snapshot?.phase;
    clearRefusal();
  }
}

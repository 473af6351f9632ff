import type { ChatLine, Countdown, LogLine, Room, Snapshot } from '@tableside/protocol';
import type { Seat } from '@tableside/rules/basics';
import type { Prompt, TablePlayer } from '../games/contract.ts';
import type { LoadedGame } from '../games/registry.ts';
import { voiceOf } from '../games/voice.ts';
import { PacedTable } from '../table/paced-table.svelte.ts';
import type { Moment } from '../table/queue.ts';
import { t } from '../table/text.ts';
import type { Session } from './session.svelte.ts';

const momentOf = ({ view, log, winners, phase }: Snapshot): Moment => ({ view, log, winners, phase });

const sameMoment = (a: Snapshot, b: Snapshot): boolean =>
  JSON.stringify(momentOf(a)) === JSON.stringify(momentOf(b));

function seatOf({ room }: Snapshot, member: string | null): Seat | null {
  const seat = room.match?.players.findIndex((player) => player.member === member) ?? -1;
  return seat < 0 ? null : seat;
}

/** A room's matches of one game, as a board sees them. */
export class LiveTable extends PacedTable {
  readonly #session: Session;
  #snapshot: Snapshot;

  /** It changes far less often than the snapshot, and every name on the page hangs on it. */
  readonly #room: Room = $derived.by(() => this.#snapshot.room);
  readonly seat: Seat | null = $derived.by(() => seatOf(this.#snapshot, this.#snapshot.member));
  readonly players: TablePlayer[] = $derived.by(() => {
    const { match, seats, history } = this.#room;
    const parts = history.find(({ number }) => number === match?.number)?.parts;
    return (match?.players ?? []).map(({ member, name, bot }, seat) => {
      const occupant = seats.find((other) => other.member === member);
      return {
        name,
        bot,
        away: occupant?.connected === false,
        covered: occupant?.covered,
        parts: parts?.[seat],
      };
    });
  });

  constructor(session: Session, snapshot: Snapshot, { ui }: LoadedGame) {
    super(ui, momentOf(snapshot));
    this.#session = session;
    this.#snapshot = $state.raw(snapshot);
  }

  get rulesVersion(): number {
    return this.#room.match?.rulesVersion ?? 0;
  }

  get blocked(): string | undefined {
    if (this.#room.tournament?.finishing && !this.winners) return t('finishing');
    return this.#room.paused ? t('paused') : undefined;
  }

  get pending(): unknown[] {
    return this.#session.pending.flatMap((command) => (command.type === 'move' ? [command.move] : []));
  }

  /** The clock belongs to the present, so it is not shown beside an earlier move. */
  get clock(): Countdown | null {
    return this.showing.behind ? null : this.#session.clock;
  }

  /** Feeds the queue from the room, until the returned function is called. */
  follow(): () => void {
    const stop = this.#session.listen(({ log }, snapshot) => this.#hear(snapshot, log));
    return () => {
      stop();
      this.queue.stop();
    };
  }

  play(move: unknown): void {
    void this.#session.send({ type: 'move', phase: this.showing.phase, move });
  }

  say(phrase: string, text: string): void {
    void this.#session.send({ type: 'chat', text, phrase });
  }

  onChat(listener: (seat: Seat, line: ChatLine) => void): () => void {
    return this.#session.listen(({ chat }, snapshot) => {
      for (const line of chat) {
        const seat = seatOf(snapshot, line.member);
        if (seat !== null) listener(seat, line);
      }
    });
  }

  protected override question(view: unknown): Prompt {
    return this.blocked ? { says: this.blocked, mine: false } : super.question(view);
  }

  #hear(next: Snapshot, lines: LogLine[]): void {
    const before = this.#snapshot;
    if (next === before || next.room.game !== before.room.game) return;
    this.#snapshot = next;
    const pressed = this.#isPressed(next);
    const sameMatch = next.room.match?.number === before.room.match?.number;
    if (!sameMatch || (pressed && next.phase !== before.phase)) this.lookUp();
    const resynced = lines.length === 0 && next.log !== before.log;
    if (!sameMatch || (resynced && !sameMoment(next, before))) this.queue.jump(momentOf(next), lines);
    else this.queue.add(momentOf(next), lines, pressed || document.hidden ? 'at once' : 'in turn');
  }

  /** Whether a clock is running that this viewer must see: the game's own, or the turn clock on their turn. */
  #isPressed({ clock, view }: Snapshot): boolean {
    if (!clock || clock.paused) return false;
    return clock.kind === 'game' || this.ui.prompt(view, voiceOf(this)).mine;
  }
}

import { type Kept, type Problem, type Prompt, type Said, type TablePlayer } from '@tableside/kit';
import { explain, isLong } from '@tableside/kit/shell';
import type { Countdown, LogLine, Room, Snapshot } from '@tableside/protocol';
import type { Seat } from '@tableside/rules';
import { isGameOf, wordsOf, type LoadedGame } from '../../games/games.ts';
import { keep } from '../../platform/storage/kept.svelte.ts';
import type { RoomSession } from '../../sessions/room-session.svelte.ts';
import { PacedTable } from '../../table/queue/paced-table.svelte.ts';
import type { Moment } from '../../table/queue/queue.ts';
import { t } from '../../words/table.ts';

const momentOf = ({ view, log, winners, phase }: Snapshot): Moment => ({ view, log, winners, phase });

const sameMoment = (a: Snapshot, b: Snapshot): boolean =>
  JSON.stringify(momentOf(a)) === JSON.stringify(momentOf(b));

export function seatOf({ room }: Snapshot, member: string | null): Seat | null {
  const seat = room.match?.players.findIndex((player) => player.member === member) ?? -1;
  return seat < 0 ? null : seat;
}

/** A room's matches of one game, as a board sees them. */
export class LiveTable extends PacedTable {
  readonly handsOff: boolean;
  readonly #session: RoomSession;
  #snapshot: Snapshot;

  /** It changes far less often than the snapshot, and every name on the page hangs on it. */
  readonly #room: Room = $derived.by(() => this.#snapshot.room);
  readonly #seat: Seat | null = $derived.by(() => seatOf(this.#snapshot, this.#snapshot.member));
  /** Whose play this is, and in which match. */
  readonly #visit: string = $derived.by(() => `${this.#snapshot.member} ${this.#room.match?.number}`);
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

  constructor(session: RoomSession, snapshot: Snapshot, game: LoadedGame, tv: boolean) {
    super(game, momentOf(snapshot));
    this.handsOff = tv;
    this.#session = session;
    this.#snapshot = $state.raw(snapshot);
  }

  get seat(): Seat | null {
    return this.#seat;
  }

  get rulesVersion(): number {
    return this.#room.match?.rulesVersion ?? 0;
  }

  get blocked(): string | undefined {
    if (this.#room.tournament?.finishing && !this.winners) return t('finishing');
    return this.#room.paused ? t('paused') : undefined;
  }

  get silent(): boolean {
    return this.#room.tournament?.chat === 'off';
  }

  get pending(): unknown[] {
    return this.#session.pending.flatMap((command) => (command.type === 'move' ? [command.move] : []));
  }

  /** The clock belongs to the present, so it is not shown beside an earlier move. Nor is one that has yet to be started. */
  get clock(): Countdown | null {
    const { clock } = this.#session;
    return this.showing.behind || (clock?.waitsFor && clock.kind === 'game') ? null : clock;
  }

  get over(): boolean {
    return this.#snapshot.winners !== null;
  }

  /** Whether the game is waiting on this viewer, even if a scene is holding the board back. */
  get awaited(): boolean {
    const { view, winners } = this.#snapshot;
    const isHeld = this.showing.behind && this.showing.scene && view !== null && !winners;
    return isHeld ? this.question(view).mine : this.prompt.mine;
  }

  protected get patient(): boolean {
    return this.#isAlone || (this.#room.unhurried && this.#isPlaying);
  }

  /** The viewer makes their own moves. */
  get #isPlaying(): boolean {
    return this.players.some(({ covered }, seat) => this.isOwn(seat) && !covered);
  }

  /** And every other seat is a bot's. A tournament's other tables would still be waiting. */
  get #isAlone(): boolean {
    const isBots = ({ bot, covered }: TablePlayer, seat: Seat): boolean =>
      bot || !!covered || this.isOwn(seat);
    return this.#isPlaying && !this.#room.tournament && this.players.every(isBots);
  }

  /** Feeds the queue from the room, until the returned function is called. */
  follow(): () => void {
    const stop = this.#session.listen(({ log }, snapshot) => this.#hear(snapshot, log));
    return () => {
      stop();
      this.queue.stop();
    };
  }

  play(move: unknown, through = this.#session): void {
    void through.send({ type: 'move', phase: this.showing.phase, move }, (problem) =>
      this.#explainAnswer(move, problem, through.snapshot),
    );
  }

  keep<Value>(name: string, where: 'tab' | 'browser'): Kept<Value> {
    return keep(this.#session.code, name, where, () => this.#visit);
  }

  say(phrase: string): void {
    void this.#session.send({ type: 'chat', text: this.game.phrases?.[phrase] ?? phrase, phrase });
  }

  onChat(listener: (seat: Seat, said: Said) => void): () => void {
    return this.#session.listen(({ chat }, snapshot) => {
      for (const line of chat) {
        const seat = seatOf(snapshot, line.member);
        if (seat === null) continue;
        const { id } = this.game;
        listener(seat, {
          get words() {
            return wordsOf(line, id);
          },
        });
      }
    });
  }

  protected isOwn(seat: Seat): boolean {
    return seat === this.#seat;
  }

  protected override question(view: unknown): Prompt {
    return this.blocked ? { says: this.blocked, mine: false } : super.question(view);
  }

  /** A move is refused by the room or by the rules, and the two may use one reason for different things. */
  #explainAnswer(move: unknown, problem: Problem, snapshot = this.#snapshot): string {
    const [{ view }, seat] = [snapshot, seatOf(snapshot, snapshot.member)];
    const own = view === null || seat === null ? undefined : this.ui.refusal(view, seat, move);
    return explain(problem, own?.reason === problem.reason ? this.game : undefined);
  }

  #hear(next: Snapshot, lines: LogLine[]): void {
    const before = this.#snapshot;
    if (next === before || !isGameOf(next.room, this.game)) return;
    this.#snapshot = next;
    const pressed = this.#isPressed(next);
    const sameMatch = next.room.match?.number === before.room.match?.number;
    if (!sameMatch || (pressed && next.phase !== before.phase)) this.lookUp();
    const resynced = lines.length === 0 && next.log !== before.log;
    const isUnseen = document.hidden && !this.#isAlone;
    if (!sameMatch) this.queue.jump(momentOf(next), lines);
    else if (resynced && !sameMoment(next, before)) this.queue.catchUp(momentOf(next));
    else this.queue.add(momentOf(next), lines, pressed || isUnseen ? 'at once' : 'in turn');
  }

  /** Whether a clock is running that this viewer must see: one that is timing them, or the game's own among people. */
  #isPressed({ clock, view }: Snapshot): boolean {
    if (!clock || clock.paused || isLong(clock)) return false;
    return (clock.kind === 'game' && !this.#isAlone) || this.question(view).mine;
  }
}

import { phraseOf, type Kept, type Said, type TablePlayer } from '@tableside/kit';
import { LIMITS } from '@tableside/protocol';
import { advance, cuesFor, type BaseCue, type Input, type Match, type Seat } from '@tableside/rules';
import { untrack } from 'svelte';
import type { LoadedGame } from '../../games/games.ts';
import { PacedTable } from '../queue/paced-table.svelte.ts';
import type { Moment } from '../queue/queue.ts';

const momentOf = ({ game, state, status, steps }: Match, seat: Seat | null, log: BaseCue[]): Moment => ({
  view: game.view(state, seat ?? 'spectator'),
  log,
  winners: status.over ? status.winners : null,
  phase: status.over ? -steps : status.question,
});

/** Something for the others to do, after a pause that lets the player follow. */
export interface Reply {
  afterMs: number;
  act(): void;
}

/** A match that one person plays in this page alone, through the real rules, with no server and no clock. */
export abstract class LocalTable<Own extends Seat | null = Seat> extends PacedTable {
  readonly seat: Own;
  readonly players: TablePlayer[];
  readonly pending = [];
  readonly clock = null;
  readonly handsOff = false;
  protected readonly patient: boolean = true;
  protected match: Match;
  #log: BaseCue[];
  readonly #kept: Record<string, Kept<unknown>> = {};
  #listeners: ((seat: Seat, said: Said) => void)[] = [];

  constructor(game: LoadedGame, match: Match, players: TablePlayer[], seat: Own, log: BaseCue[] = []) {
    super(game, momentOf(match, seat, log));
    this.#log = log;
    this.seat = seat;
    this.players = players;
    this.match = $state.raw(match);
  }

  protected abstract nextReply(): Reply | undefined;

  get rulesVersion(): number {
    return this.match.game.version;
  }

  get over(): boolean {
    return this.match.status.over;
  }

  /** Has the others play whenever the board has caught up. Call it as a component is set up. */
  run(): void {
    $effect(() => {
      const reply = this.showing.behind || this.scene ? undefined : this.nextReply();
      const timer = reply && setTimeout(reply.act, reply.afterMs);
      return () => clearTimeout(timer);
    });
    $effect(() => () => untrack(() => this.queue.stop()));
  }

  keep<Value>(name: string): Kept<Value> {
    let value = $state.raw<unknown>();
    const fresh = {
      get value() {
        return value;
      },
      set value(next) {
        value = next;
      },
    };
    return (this.#kept[name] ??= fresh) as Kept<Value>;
  }

  say(phrase: string): void {
    if (this.seat !== null) this.speak(this.seat, phrase);
  }

  onChat(listener: (seat: Seat, said: Said) => void): () => void {
    this.#listeners.push(listener);
    return () => (this.#listeners = this.#listeners.filter((each) => each !== listener));
  }

  protected speak(seat: Seat, phrase: string): void {
    for (const listener of this.#listeners) listener(seat, { words: phraseOf(this.game, phrase) });
  }

  protected apply(input: Input): void {
    const { match, cues } = advance(this.match, input);
    const told = cuesFor(cues, this.seat ?? 'spectator');
    this.match = match;
    this.#log = [...this.#log, ...told].slice(-LIMITS.logKept);
    this.queue.add(momentOf(match, this.seat, this.#log), told, 'in turn');
  }
}

import { isNotice, type ChatLine, type Countdown } from '@tableside/protocol';
import type { BaseCue, Seat } from '@tableside/rules/basics';
import type { Prompt, Table, TablePlayer } from '../games/contract.ts';
import type { LoadedGame } from '../games/registry.ts';
import { voiceOf } from '../games/voice.ts';
import type { RoomProps } from '../room/session.svelte.ts';
import { text } from './text.ts';
import { verdictOf } from './verdict.ts';

type Source = RoomProps & { game: LoadedGame };

/** A room's match, as a board sees it. */
export class LiveTable implements Table {
  readonly #read: () => Source;
  readonly view: unknown;
  readonly seat: Seat | null;
  readonly players: TablePlayer[];
  readonly prompt: Prompt;

  constructor(read: () => Source) {
    this.#read = read;
    const room = $derived(read().snapshot.room);
    this.view = $derived(read().snapshot.view);
    this.seat = $derived(this.#seatOf(read().snapshot.member));
    this.players = $derived(
      (room.match?.players ?? []).map(({ member, name, bot }) => {
        const occupant = room.seats.find((other) => other.member === member);
        return { name, bot, away: occupant?.connected === false, covered: occupant?.covered };
      }),
    );
    this.prompt = $derived.by(() => {
      const { winners } = read().snapshot;
      if (winners) return verdictOf(winners, voiceOf(this));
      return room.paused
        ? { says: text.paused, mine: false }
        : read().game.ui.prompt(this.view, voiceOf(this));
    });
  }

  get blocked(): string | undefined {
    return this.#read().snapshot.room.paused ? text.paused : undefined;
  }

  get pending(): unknown[] {
    return this.#read().session.pending.flatMap((command) => (command.type === 'move' ? [command.move] : []));
  }

  get clock(): Countdown | null {
    return this.#read().session.clock;
  }

  play(move: unknown): void {
    const { session, snapshot } = this.#read();
    void session.send({ type: 'move', phase: snapshot.phase, move });
  }

  say(words: string): void {
    void this.#read().session.send({ type: 'chat', text: words });
  }

  onCues(listener: (cues: BaseCue[]) => void): () => void {
    return this.#read().session.listen(({ log }) => {
      const cues = log.filter((line) => !isNotice(line));
      if (cues.length > 0) listener(cues);
    });
  }

  onChat(listener: (seat: Seat, line: ChatLine) => void): () => void {
    return this.#read().session.listen(({ chat }) => {
      for (const line of chat) {
        const seat = this.#seatOf(line.member);
        if (seat !== null) listener(seat, line);
      }
    });
  }

  #seatOf(member: string | null): Seat | null {
    const seat =
      this.#read().snapshot.room.match?.players.findIndex((player) => player.member === member) ?? -1;
    return seat < 0 ? null : seat;
  }
}

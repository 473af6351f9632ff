import { refuse, type Seat } from '@tableside/kit';
import { untrack } from 'svelte';
import { placements, sizeOf, type Adventurer, type Card, type Stones } from '../rules/index.ts';
import type { CaveTable } from './table.ts';
import { t } from './text.ts';
import { follow, type Token } from './tokens.ts';

/** What the viewer has picked up and not yet put anywhere. */
type Held =
  | { kind: 'adventurer'; adventurer: Adventurer }
  /** `first` is the dragon already chosen for a swap. */
  | { kind: 'card'; card: Card; first?: number }
  | { kind: 'stone'; token: Token; all: boolean };

const NO_DRAFT = { give: {}, want: {} };

type Draft = Record<'give' | 'want', Stones>;

/** What a reload brings back, if the match is still at that step. */
interface Begun {
  step: string;
  held?: Held;
  partner?: Seat;
  draft: Draft;
}

/** Everything that the viewer has begun. It lasts whatever others do, and a reload, until the step changes or the piece is gone. */
export class Holding {
  held = $state.raw<Held>();
  partner = $state<Seat>();
  draft = $state.raw<Draft>(NO_DRAFT);
  /** The stones under negotiation. */
  readonly tokens: Token[];
  /** The one that was picked, or the only one that can go. */
  readonly adventurer: Adventurer | undefined;
  #followed: Token[] = [];
  #moved: number | undefined;

  constructor(table: CaveTable) {
    this.tokens = $derived.by(() => {
      const { negotiation } = table.view;
      const stays = untrack(() => this.stone?.token.id);
      this.#followed = negotiation ? follow(this.#followed, negotiation, { goes: this.#moved, stays }) : [];
      return this.#followed;
    });
    this.adventurer = $derived.by(() => {
      if (this.held) return this.held.kind === 'adventurer' ? this.held.adventurer : undefined;
      const [first, ...rest] = placements(table.view, table.seat ?? -1).map(({ adventurer }) => adventurer);
      return table.prompt.mine && rest.every((other) => other === first) ? first : undefined;
    });

    const step = $derived([table.view.step, table.view.turn === table.seat, table.view.kill?.id].join());
    const kept = table.keep<Begun>('holding', 'tab');
    let begunAt = this.#restore(kept.value);
    $effect(() => {
      if (step !== begunAt) untrack(() => this.#startAfresh());
      begunAt = step;
    });
    $effect(() => {
      kept.value = { step, held: this.held, partner: this.partner, draft: this.draft };
    });
    $effect(() => {
      const token = this.stone?.token;
      if (!token || this.tokens[token.id]?.place === token.place) return;
      this.held = undefined;
      if (table.view.negotiation) refuse(t('stoneGone'));
    });
  }

  get card(): Extract<Held, { kind: 'card' }> | undefined {
    return this.held?.kind === 'card' ? this.held : undefined;
  }

  get stone(): Extract<Held, { kind: 'stone' }> | undefined {
    return this.held?.kind === 'stone' ? this.held : undefined;
  }

  /** The stones in hand: one, or all of its colour in its place. */
  get grip(): Token[] {
    const { stone } = this;
    if (!stone) return [];
    return stone.all ? this.alike(stone.token) : [stone.token];
  }

  alike({ colour, place }: Token): Token[] {
    return this.tokens.filter((other) => other.colour === colour && other.place === place);
  }

  release(): void {
    this.held = undefined;
  }

  /** A first press takes the stone, a second all of its colour, and a third lets go. */
  press(token: Token): void {
    const again = this.grip.some(({ id }) => id === token.id);
    const hasAll = this.grip.length === this.alike(token).length;
    this.held = again && hasAll ? undefined : { kind: 'stone', token, all: again };
  }

  /** Notes that the stone in hand is the one that has moved. */
  putDown(): void {
    this.#moved = this.stone?.token.id;
    this.release();
  }

  clearDraft(): void {
    this.draft = NO_DRAFT;
  }

  /** Answers with the step at which it was begun. The stones are numbered afresh after a reload. */
  #restore(begun: Begun | undefined): string | undefined {
    if (!begun) return undefined;
    ({ held: this.held, partner: this.partner, draft: this.draft } = begun);
    const { stone } = this;
    const [token] = stone ? this.alike(stone.token) : [];
    if (stone) this.held = token && { ...stone, token };
    return begun.step;
  }

  #startAfresh(): void {
    if (sizeOf(this.draft.give) + sizeOf(this.draft.want) > 0) refuse(t('offerLost'));
    this.release();
    this.clearDraft();
  }
}

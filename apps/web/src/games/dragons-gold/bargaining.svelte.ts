import {
  refusal,
  splitAfter,
  type Colour,
  type Negotiation,
  type Place,
} from '@tableside/rules/dragons-gold';
import { crossfade } from 'svelte/transition';
import { motionMs } from '../../ui/motion.ts';
import { refuse } from '../../ui/toast.svelte.ts';
import { whyNot } from '../voice.ts';
import type { CaveTable } from './table.ts';
import { follow, type Token } from './tokens.ts';

/** A stone in the hand, or all of its colour in one place. */
export interface Grip {
  id: number;
  colour: Colour;
  from: Place;
  count: number;
}

export const [leave, land] = crossfade({ duration: () => motionMs(320) });

/** The negotiating table as this viewer handles it. Their own moves show at once, ahead of the server's answer. */
export class Bargaining {
  grip = $state.raw<Grip>();
  readonly split: Negotiation;
  readonly tokens: Token[];
  readonly #table: CaveTable;
  #followed: Token[] = [];
  #moved: number | undefined;

  constructor(table: CaveTable, negotiation: () => Negotiation) {
    this.#table = table;
    this.split = $derived(
      table.pending.reduce((split, move) => {
        if (
          (move.type !== 'shift' && move.type !== 'propose') ||
          refusal({ ...table.view, negotiation: split }, table.seat ?? -1, move)
        )
          return split;
        return { ...split, ...splitAfter(split, move), agreed: [] };
      }, negotiation()),
    );
    this.tokens = $derived((this.#followed = follow(this.#followed, this.split, this.#moved)));
  }

  get takesPart(): boolean {
    return this.split.seats.some((seat) => seat === this.#table.seat);
  }

  toggle(grip: Grip): void {
    this.grip = this.grip?.id === grip.id && this.grip.count === grip.count ? undefined : grip;
  }

  put(to: Place, grip = this.grip): void {
    this.grip = undefined;
    if (!grip || grip.from === to) return;
    const { view, seat, blocked } = this.#table;
    const move = { type: 'shift', colour: grip.colour, from: grip.from, to, count: grip.count } as const;
    const why = whyNot({ view: { ...view, negotiation: this.split }, seat, blocked }, refusal, move);
    if (why) return refuse(why);
    this.#moved = grip.id;
    this.#table.play(move);
  }
}

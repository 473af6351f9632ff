import { cuesFor, quickRandom, type Viewer } from '@tableside/rules';
import { expect } from 'vitest';
import { dragonsGold } from '../rules/game.ts';
import type { Cue, Dragon, Move, State, View } from '../rules/model.ts';
import type { Adventurer } from '../rules/pieces.ts';

/** A game arranged by hand: seat 0 to place, against four dragons of strength 10 with two silver each. */
export class Cave {
  state: State;
  #cues: ReturnType<typeof dragonsGold.apply>['cues'] = [];

  constructor(seats = 3, options = {}) {
    this.state = dragonsGold.setup(seats, dragonsGold.options.parse(options), quickRandom(1));
    this.state.placer = 0;
    for (const player of this.state.players) player.hand = [];
    for (const lair of [0, 1, 2, 3]) this.dragon(lair, {});
  }

  dragon(lair: number, dragon: Partial<Dragon>, ...attackers: [number, Adventurer][]): this {
    this.state.dragons[lair] = {
      ...{ id: lair, strength: 10, visible: { silver: 2 }, hidden: 0, drawn: null, scriedBy: [], ...dragon },
      attackers: attackers.map(([seat, adventurer]) => ({ seat, adventurer, bonus: 0 })),
    };
    for (const [seat, adventurer] of attackers) this.state.players[seat]!.adventurers[adventurer] = 'away';
    return this;
  }

  player(seat: number, changes: Partial<State['players'][number]>): this {
    Object.assign(this.state.players[seat]!, changes);
    return this;
  }

  view(viewer: Viewer = 'spectator'): View {
    return dragonsGold.view(this.state, viewer);
  }

  /** What the last input told this viewer. */
  heard(viewer: Viewer): Cue[] {
    return cuesFor(this.#cues, viewer);
  }

  refusal(seat: number, move: Move): string | undefined {
    const refusal = dragonsGold.refusal(this.view(seat), seat, dragonsGold.move.parse(move));
    return refusal && `${refusal.code}: ${refusal.message}`;
  }

  play(seat: number, move: Move): this {
    expect(this.refusal(seat, move)).toBeUndefined();
    return this.#apply({ seat, move });
  }

  place(seat: number, adventurer: Adventurer, dragon = 0): this {
    return this.play(seat, { type: 'place', adventurer, dragon });
  }

  /** Proposes these shares, and has everyone agree. */
  settle(...shares: State['bag'][]): this {
    const { seats } = this.state.negotiation!;
    this.play(seats[0]!, { type: 'propose', shares });
    for (const seat of seats) this.play(seat, { type: 'agree', deal: this.state.deals });
    return this;
  }

  timeout(): this {
    return this.#apply('timeout');
  }

  #apply(input: Parameters<typeof dragonsGold.apply>[1]): this {
    ({ state: this.state, cues: this.#cues } = dragonsGold.apply(this.state, input, quickRandom(7)));
    return this;
  }
}

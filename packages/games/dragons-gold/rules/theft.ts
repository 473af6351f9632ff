import { at, confide, type Seat } from '@tableside/rules';
import { announce, ask, present, transfer, type Draft } from './draft.ts';
import { callThieves } from './flow.ts';
import type { Cue, Kill } from './model.ts';
import { ownersOf } from './pieces.ts';
import { listOf, stonesOf, type Colour } from './stones.ts';

/** A thief whose own magician was there too sees the hoard (G14). */
export const stealsOpenly = (kill: Kill, thief: Seat): boolean =>
  ownersOf(kill.attackers, 'magician').includes(thief);

function nextThief(draft: Draft): void {
  callThieves(draft, present(draft.state.theft).thieves.slice(1));
}

function steal(draft: Draft, seat: Seat, victim: Seat, colour: Colour): void {
  transfer(draft, victim, seat, stonesOf(colour));
  const outline = { type: 'steal', seat, victim } as const;
  draft.cues.push(...confide<Cue>([seat, victim], { ...outline, colour }, outline));
  nextThief(draft);
}

export function rob(draft: Draft, seat: Seat, victim: Seat): void {
  const { state, random } = draft;
  if (!stealsOpenly(present(state.kill), seat)) {
    return steal(draft, seat, victim, random.pick(listOf(at(state.players, victim).hoard)));
  }
  present(state.theft).victim = victim;
  announce(draft, { type: 'peek', seat, victim });
  ask(draft, 'steal');
}

export function take(draft: Draft, seat: Seat, colour: Colour): void {
  steal(draft, seat, present(draft.state.theft?.victim), colour);
}

export function spare(draft: Draft, seat: Seat): void {
  announce(draft, { type: 'spare', seat });
  nextThief(draft);
}

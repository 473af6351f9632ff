import { at, range, type Seat, type Shot } from '@tableside/kit';
import { after, without, type Cue, type Pick } from '../rules/index.ts';
import type { Shown, Stage } from './stage.ts';

export const TRAVEL_MS = 380;
export const FLIGHT_MS = 1100;

const staged = (view: Shown, change: Partial<Stage>): Shown =>
  view.stage ? { ...view, stage: { ...view.stage, climbing: [], flight: undefined, ...change } } : view;

const stillQueuing = ({ stage }: Shown, gone: number[]): number[] => without(stage?.queuing ?? [], gone);

/** A choice is told in full to its owner, and in a replay that shows every hand. */
function picking(view: Shown, seat: Seat, pick: Pick): Shown {
  const { hand, hands, picks } = view;
  if (!hands || !picks) return { ...view, pick, hand: without(hand, [pick.weight]) };
  return {
    ...view,
    picks: picks.with(seat, pick),
    hands: hands.with(seat, without(at(hands, seat), [pick.weight])),
  };
}

function revealing(view: Shown, picks: Pick[]): Shot<Shown>[] {
  const stage: Stage = { picks, sent: false, queuing: range(picks.length), refused: [], climbing: [] };
  return [
    { view: { ...view, stage }, ms: 600 },
    { view: { ...view, stage: { ...stage, sent: true } }, ms: 750 },
  ];
}

export function perform(view: Shown, cue: Cue, next: Shown): Shot<Shown>[] {
  switch (cue.type) {
    case 'choose': {
      const chosen = view.chosen.with(cue.seat, true);
      // A rival's choice takes no time, since nobody can move while a shot is on show.
      if (!cue.pick) return [{ view: { ...view, chosen }, ms: 0 }];
      return [{ view: { ...picking(view, cue.seat, cue.pick), chosen }, ms: TRAVEL_MS }];
    }
    case 'reveal':
      return revealing(view, cue.picks);
    case 'board': {
      const queuing = stillQueuing(view, cue.seats);
      return [{ view: staged(after(view, cue), { queuing, climbing: cue.seats }), ms: 430 }];
    }
    case 'leave': {
      const refused = [...(view.stage?.refused ?? []), ...cue.seats];
      return [
        { view: staged(view, { refused }), ms: 450 },
        { view: staged(after(view, cue), { refused, queuing: stillQueuing(view, cue.seats) }), ms: 300 },
      ];
    }
    case 'fly':
      return [{ view: staged(view, { flight: cue }), ms: 750 }];
    case 'score':
      return [{ view: after(view, cue), ms: 350 }];
    case 'arrive':
      return [{ view: staged(after(view, cue), {}), ms: 300 }];
    case 'draw':
      return [{ view: next, ms: 100 }];
  }
}

import { at, confide, toAll, type Outcome, type Random, type Seat } from '@tableside/rules';
import { boardingOf, queueAt } from './boarding.ts';
import { sorted, without } from './cards.ts';
import { after } from './happenings.ts';
import type { Balloon, Cue, Happening, Pick, State } from './model.ts';
import { scoreOf, shareOf } from './scoring.ts';
import { liftFor } from './setup.ts';

function happeningsAt(standing: Balloon, balloon: number, picks: Pick[], random: Random): Happening[] {
  const { parties, passengers, flies, fillers } = boardingOf(standing, queueAt(picks, balloon));
  const boarding = parties.map(({ fits, ...party }): Happening => ({
    type: fits ? 'board' : 'leave',
    balloon,
    ...party,
    ...(party.seats.length === 1 && { seat: at(party.seats, 0) }),
  }));
  if (!flies) return boarding;
  const owners = [...new Set(passengers.map(({ seat }) => seat))];
  return [
    ...boarding,
    { type: 'fly', balloon, full: fillers.length > 0 },
    ...owners.map((seat): Happening => ({
      type: 'score',
      balloon,
      seat,
      ...shareOf({ passengers, fillers }, seat),
    })),
    { type: 'arrive', balloon, lift: liftFor(picks.length, random) },
  ];
}

function resolve(before: State, picks: Pick[], random: Random): Outcome<State, Cue> {
  const happenings = before.balloons.flatMap((balloon, place) => happeningsAt(balloon, place, picks, random));
  const played = happenings.reduce<State>(after, before);
  const state: State = {
    ...played,
    turn: before.turn + 1,
    last: picks.map((pick, seat) => ({
      ...pick,
      boarded: happenings.some((each) => each.type === 'board' && each.seats.includes(seat)),
      points: scoreOf(at(played.tallies, seat)) - scoreOf(at(before.tallies, seat)),
    })),
    deck: before.deck.slice(picks.length),
    hands: before.hands.map((hand, seat) => sorted([...hand, at(before.deck, seat)])),
    picks: picks.map(() => null),
  };
  const cues: Cue[] = [
    { type: 'reveal', picks },
    ...happenings,
    { type: 'draw', turn: state.turn, turns: state.turns },
  ];
  return { state, cues: cues.map(toAll) };
}

/** A4. The last choice sets the rest of the turn going. */
export function choose(before: State, seat: Seat, pick: Pick, random: Random): Outcome<State, Cue> {
  const state: State = {
    ...before,
    hands: before.hands.with(seat, without(at(before.hands, seat), [pick.weight])),
    picks: before.picks.with(seat, pick),
  };
  const cues = confide<Cue>([seat], { type: 'choose', seat, pick }, { type: 'choose', seat });
  if (!state.picks.every((each) => each !== null)) return { state, cues };
  const resolved = resolve(state, state.picks, random);
  return { state: resolved.state, cues: [...cues, ...resolved.cues] };
}

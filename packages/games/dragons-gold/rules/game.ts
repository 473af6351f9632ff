import { at, best, draftOf, range, type Game, type Input, type Status } from '@tableside/rules';
import { about } from './about.ts';
import { playCard } from './cards.ts';
import { present, type Draft } from './draft.ts';
import { place } from './flow.ts';
import { answerOffer, closeMarket, finishTrading, makeOffer } from './market.ts';
import type { Cue, Move, Options, State, View } from './model.ts';
import { agree, changeSplit, loseTreasure } from './negotiation.ts';
import { randomMove } from './random-move.ts';
import { refusal } from './refusal.ts';
import { moveSchema, optionsSchema } from './schemas.ts';
import { setup } from './setup.ts';
import { sizeOf } from './stones.ts';
import { rob, spare, take } from './theft.ts';
import { reveal, scoresOf, turnOf, view } from './view.ts';

function play(draft: Draft, input: Input<Move>): void {
  const atMarket = draft.state.step === 'market';
  if (input === 'timeout') return atMarket ? closeMarket(draft) : loseTreasure(draft);
  const { seat, move } = input;
  switch (move.type) {
    case 'place':
      return place(draft, seat, move);
    case 'shift':
    case 'propose':
      return changeSplit(draft, seat, move);
    case 'agree':
      return agree(draft, seat);
    case 'rob':
      return rob(draft, seat, move.victim);
    case 'take':
      return take(draft, seat, move.colour);
    case 'offer':
      return makeOffer(draft, seat, move);
    case 'accept':
    case 'withdraw':
      return answerOffer(draft, seat, move);
    case 'card':
      return playCard(draft, seat, move);
    case 'pass':
      return atMarket ? finishTrading(draft, seat) : spare(draft, seat);
  }
}

const totals = (state: State): number[] => scoresOf(state).map(({ total }) => total);

function status(state: State): Status {
  const { question, negotiation, market } = state;
  const seats = range(state.players.length);
  const timer = { id: state.timer, seconds: state.options.negotiationSeconds };
  if (state.step === 'over') {
    const points = totals(state);
    return { over: true, winners: best(seats, (seat) => at(points, seat)) }; // Those tied for most points share the win (G21).
  }
  if (negotiation) {
    const { pile, agreed } = negotiation;
    const waitingOn = negotiation.seats.filter((seat) => sizeOf(pile) > 0 || !agreed.includes(seat));
    return { over: false, question, waitingOn, timer };
  }
  if (market)
    return { over: false, question, waitingOn: seats.filter((seat) => !market.passed.includes(seat)), timer };
  return { over: false, question, waitingOn: [present(turnOf(state))] };
}

export const dragonsGold: Game<Options, State, Move, View, Cue> = {
  ...about,
  version: 1,
  options: optionsSchema,
  move: moveSchema,
  setup,
  view,
  reveal,
  refusal,
  apply(state, input, random) {
    const draft: Draft = { state: draftOf(state), cues: [], random };
    play(draft, input);
    return { state: draft.state, cues: draft.cues };
  },
  status,
  scores: totals,
  randomMove,
};

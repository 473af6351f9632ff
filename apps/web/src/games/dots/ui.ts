import { at } from '@tableside/rules/basics';
import { SEATS, verdict, type Cue, type Move, type View } from '@tableside/rules/dots';
import type { GameUi } from '../contract.ts';
import Board from './Board.svelte';
import HowTo from './HowTo.svelte';
import { describe, text } from './text.ts';

const SOUNDS = { add: 'move', green: 'green', win: 'round-end', deal: 'round-start' } as const;

export const ui: GameUi<View, Move, Cue> = {
  Board,
  HowTo,
  describe,
  prompt: ({ turn, rules }, { seat, name }) =>
    turn === seat
      ? { says: text.yourTurn, mine: true, hint: text.hints[rules] }
      : { says: text.theirTurn(name(turn ?? 0)), mine: false },
  sound: (cue, { seat }) => (cue.type === 'win' && cue.seat === seat ? 'score-run' : SOUNDS[cue.type]),
  ranking(view, { name }) {
    const rows = SEATS.map((seat) => ({
      seat,
      score: at(view.points, seat),
      detail: text.gamesWon(at(view.wins, seat)),
    }));
    const {
      tied,
      winners: [winner],
    } = verdict(view);
    const tieBreak =
      winner === undefined ? text.tieStands(tied.map(name)) : text.tieBroken(tied.map(name), name(winner));
    return { rows: rows.sort((a, b) => a.score - b.score), tieBreak: tied.length > 1 ? tieBreak : undefined };
  },
};

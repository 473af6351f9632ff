import { findGame, quickRandom, type Bots, type Game, type Seat, type Setting } from '@tableside/rules';

/** One bot's part of a question. */
interface Sight {
  seat: Seat;
  level: 'easy' | 'strong';
  view: unknown;
  notes: Setting['notes'];
}

/** What a room asks of its bots. It is plain data, so that it can go to another thread. */
export interface Question {
  game: string;
  setting: Omit<Setting, 'notes'>;
  seed: number;
  /** They are asked in this order, until one of them acts. */
  sights: Sight[];
}

export interface Answer {
  act?: { seat: Seat; what: unknown };
  /** By seat, as the bots left them. */
  notes: Record<Seat, Setting['notes']>;
}

/** A game with no bots of its own is played at random. */
export function think(question: Question, catalogue: readonly Game[], bots: Record<string, Bots>): Answer {
  const { game, setting, seed, sights } = question;
  const random = quickRandom(seed);
  const own = bots[game];
  const answer: Answer = { notes: {} };
  for (const { seat, level, view, notes } of sights) {
    const what = own
      ? own[level](view, seat, random, { ...setting, notes })
      : findGame(catalogue, game, setting.rulesVersion)?.randomMove(view, seat, random);
    answer.notes[seat] = notes;
    if (what !== undefined) return { ...answer, act: { seat, what } };
  }
  return answer;
}

import { folderOf, run } from '@tableside/compiler';
import {
  findGame,
  quickRandom,
  type Bots,
  type Game,
  type GameFolder,
  type Seat,
  type Setting,
} from '@tableside/rules';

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
  /** For a game from outside, which a thread has no other way to find. */
  outside?: { edition: string; code: string };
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

const loaded = new Map<string, GameFolder>();

function load({ edition, code }: NonNullable<Question['outside']>): GameFolder {
  const folder = loaded.get(edition) ?? folderOf(run({ code }), edition);
  loaded.set(edition, folder);
  return folder;
}

/** A game with no bots of its own is played at random. */
export function think(question: Question, catalogue: readonly Game[], bots: Record<string, Bots>): Answer {
  const { game, outside, setting, seed, sights } = question;
  const random = quickRandom(seed);
  const { versions, bots: own } = outside ? load(outside) : { versions: catalogue, bots: bots[game] };
  const answer: Answer = { notes: {} };
  for (const { seat, level, view, notes } of sights) {
    const what = own
      ? own[level](view, seat, random, { ...setting, notes })
      : findGame(versions, game, setting.rulesVersion)?.randomMove(view, seat, random);
    answer.notes[seat] = notes;
    if (what !== undefined) return { ...answer, act: { seat, what } };
  }
  return answer;
}

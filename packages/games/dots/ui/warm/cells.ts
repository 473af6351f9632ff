// A player's strip, from 1 to 20.
import { listed } from '@tableside/kit';
import { knownFrom, NUMBERS, type Clue } from '../../rules/index.ts';
import { t } from '../text.ts';

export type Mark = 'warm' | 'cold' | 'certain' | 'either' | 'out' | 'open';

/** By number: whether the viewer has pencilled it in as that player's, or as not theirs. */
export type Pencilled = Record<number, boolean | undefined>;

export interface Cell {
  number: number;
  mark: Mark;
  /** It is a warm number with a pair around it. */
  joins: boolean;
  pencil: boolean | undefined;
}

export const isUnsettled = (mark: Mark): boolean => mark === 'open' || mark === 'either';

export function cellsOf(clues: Clue[], pencilled: Pencilled = {}): Cell[] {
  const { certain, pairs, out } = knownFrom(clues);
  function markOf(number: number): Mark {
    const clue = clues.find((each) => each.number === number);
    if (clue) return clue.warm ? 'warm' : 'cold';
    if (certain.includes(number)) return 'certain';
    if (out.includes(number)) return 'out';
    return pairs.flat().includes(number) ? 'either' : 'open';
  }
  return NUMBERS.map((number) => {
    const mark = markOf(number);
    const joins = pairs.some(([below]) => below === number - 1);
    return { number, mark, joins, pencil: isUnsettled(mark) ? pencilled[number] : undefined };
  });
}

/** The strip in words, with what matters most first. */
export function reading(cells: Cell[]): string {
  const where = (test: (cell: Cell) => boolean): number[] => cells.filter(test).map(({ number }) => number);
  const marked = (mark: Mark): number[] => where((cell) => cell.mark === mark);
  const say = (what: Exclude<Mark, 'open'> | 'theirs' | 'notTheirs', numbers: number[]): string | [] =>
    numbers.length > 0 ? t('strip.part', { what: t(`mark.${what}`), numbers: listed(numbers) }) : [];
  const parts = [
    say('certain', marked('certain')),
    ...where(({ joins }) => joins).map((number) => say('either', [number - 1, number + 1])),
    say('warm', marked('warm')),
    say('cold', marked('cold')),
    say('out', marked('out')),
    ...[true, false].map((is) =>
      say(
        is ? 'theirs' : 'notTheirs',
        where(({ pencil }) => pencil === is),
      ),
    ),
  ];
  return parts.flat().join(' ') || t('strip.empty');
}

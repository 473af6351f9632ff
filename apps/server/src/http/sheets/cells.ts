// A spreadsheet guesses what each cell of a CSV file is. An apostrophe in front keeps it from guessing at someone's text.
import { range } from '@tableside/rules';
import { LANGUAGES } from '../../words/words.ts';

const plain = (text: string): string => text.normalize('NFKC').toLowerCase().trim();

/** The first days of 2001's months fall on every day of the week. */
const CALENDAR = LANGUAGES.flatMap((language) =>
  [{ month: 'long' } as const, { weekday: 'long' } as const].flatMap((part) => {
    const format = new Intl.DateTimeFormat(language, { ...part, timeZone: 'UTC' });
    return range(12).map((month) => plain(format.format(Date.UTC(2001, month))));
  }),
);
/** The other letters that a number, a date, a time or an amount can have in it. */
const MARKS = new Set(
  'e t z a p am pm de mrz uhr eur usd chf h m r 年 月 日 時 分 秒 円 令和 平成 昭和'.split(' '),
);
const TRUTHS = new Set('true false wahr falsch vrai faux verdadero falso'.split(' '));

const couldBeInNumber = (word: string): boolean =>
  MARKS.has(word) || (word.length >= 3 && CALENDAR.some((name) => name.startsWith(word)));

/** For text such as 007, May 5, TRUE or #N/A, in any of our languages and in either width. */
export function asText(text: string): string {
  const seen = plain(text);
  // A single letter can be in a number, but cannot begin one, so R2 is a name.
  const isNumber =
    /\d/.test(seen) && !/^[a-z]\P{L}/u.test(seen) && (seen.match(/\p{L}+/gu) ?? []).every(couldBeInNumber);
  return isNumber || TRUTHS.has(seen) || /^#.*[!?av/d]$/.test(seen) ? `'${text}` : text;
}

/**
 * A spreadsheet that expects the other separator pays no heed to our quotes, and starts a cell at each one in the text.
 * None of those may begin a formula.
 */
export const withoutFormulas = (text: string, separator: ',' | ';'): string =>
  text.replace(separator === ',' ? /;(?=[\s"]*[=+\-@＝＋－＠])/g : /,(?=[\s"]*[=+\-@＝＋－＠])/g, "$&'");

import { failuresOf, ok, readCode, type Result } from '@tableside/protocol';
import { stringify } from 'csv-stringify/sync';
import type { Request, RequestHandler, Response } from 'express';
import * as z from 'zod';
import type { Limiter } from '../../gate/limiter.ts';
import { wordsIn, type Words } from '../../words/words.ts';
import { answer } from '../answer.ts';
import { asText, withoutFormulas } from './cells.ts';

/** `plain` is text of our own that a spreadsheet should make sense of, such as a date. */
export type Cell = string | number | { plain: string } | undefined;
export type SheetWords = Words['spreadsheet'];
/** The headings, and then the rows. */
export type Sheet = (words: SheetWords) => Cell[][];

const refuse = failuresOf({
  invalid: { 'language-unreadable': 'Give the language as a tag, such as lang=de or lang=es-MX.' },
});

/** A language, and perhaps a region, as in de, de-CH or de_DE.UTF-8. */
const tagSchema = z
  .string()
  .trim()
  .regex(/^[a-z]{2,3}([-_]([a-z]{2}|\d{3}))?(\.[\w-]+)?$/i)
  .transform((tag) => new Intl.Locale(tag.replace('_', '-').replace(/\..*/, '')));

function localeIn({ query }: Request): Result<Intl.Locale> {
  const tag = tagSchema.safeParse(query.lang || 'en');
  return tag.success ? ok(tag.data) : refuse('language-unreadable');
}

/** Where the comma is the decimal mark, a spreadsheet expects semicolons between cells. The Swiss expect them too. */
function marksOf(locale: Intl.Locale): { decimal: string; delimiter: ',' | ';' } {
  const decimal = (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
  return { decimal, delimiter: decimal === ',' || ['CH', 'LI'].includes(locale.region ?? '') ? ';' : ',' };
}

/** In the language that the request asks for. With a byte-order mark a spreadsheet reads it as UTF-8. */
function sendSheet(request: Request, response: Response, file: string, sheet: Sheet): void {
  const locale = localeIn(request);
  if (!locale.ok) return answer(response, locale);
  const { decimal, delimiter } = marksOf(locale.value);
  const text = stringify(sheet(wordsIn(locale.value.language).spreadsheet), {
    bom: true,
    delimiter,
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    cast: {
      string: (cell) => withoutFormulas(asText(cell), delimiter),
      number: (cell) => ({
        value: String(Math.round(cell * 1000) / 1000).replace('.', decimal),
        escape_formulas: false,
      }),
      object: ({ plain }) => ({ value: String(plain), quoted: true }),
    },
  });
  response.set('Cache-Control', 'no-store').attachment(`tableside-${file}.csv`).send(text);
}

/** The route of a spreadsheet about a room or a tournament. Its file is named by the code and the `suffix`. */
export function sheetRoute<Live>(
  limiter: Limiter,
  find: (request: Request) => Promise<Result<Live>>,
  suffix: string,
  sheetOf: (live: Live) => Sheet,
): RequestHandler {
  return async (request, response) => {
    const found = limiter.take('records', limiter.addressOf(request)) ?? (await find(request));
    if (!found.ok) return answer(response, found);
    sendSheet(request, response, `${readCode(String(request.params.code))}${suffix}`, sheetOf(found.value));
  };
}

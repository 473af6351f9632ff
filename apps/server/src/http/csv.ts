import { stringify } from 'csv-stringify/sync';
import type { Response } from 'express';

export type Row = Record<string, string | number | undefined>;

/** A spreadsheet would take a name such as 007 or 3/4 for a number or a date, so it is marked as a formula is. */
export const asText = (name: string): string =>
  /^[\d\s.,:/%$€£()-]+(e[+-]?\d+)?$/i.test(name) ? `'${name}` : name;

/** With a byte-order mark a spreadsheet reads it as UTF-8, and text that looks like a formula stays text. */
export function sendCsv(response: Response, file: string, columns: readonly string[], rows: Row[]): void {
  const options = { bom: true, header: true, escape_formulas: true, record_delimiter: 'windows' } as const;
  // A spreadsheet that is set to semicolons would otherwise start a cell, and so a formula, inside a name.
  const text = stringify(rows, { ...options, columns: [...columns], quoted_string: true });
  response.set('Cache-Control', 'no-store').attachment(file).send(text);
}

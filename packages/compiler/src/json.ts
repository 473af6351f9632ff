import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { Faulty, lineAt, lineOf } from './fault.ts';
import type { Source } from './source.ts';

/** Reads one of a game's JSON files. Comments and a comma at the end of a list do no harm. */
export function jsonIn(source: Source, file: string): unknown {
  const [text, errors] = [source[file] ?? '{}', [] as ParseError[]];
  const garbled = lineOf(text, '\uFFFD');
  if (garbled) throw new Faulty({ file, line: garbled, message: 'It is not UTF-8. Save it as that.' });
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return value;
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw new Faulty({ file, line: lineAt(text, first.offset), message: `It is not valid JSON: ${cause}.` });
}

import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { Faulty, lineAt } from './fault.ts';
import type { Source } from './source.ts';

/** Reads one of a game's JSON files. Comments and a comma at the end of a list do no harm. */
export function jsonIn(source: Source, file: string): unknown {
  const [text, errors] = [source[file] ?? '{}', [] as ParseError[]];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return value;
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw new Faulty({ file, line: lineAt(text, first.offset), message: `It is not valid JSON: ${cause}.` });
}

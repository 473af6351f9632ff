import { parse } from './parse.ts';
import { RECORD_VERSION, recordSchema, type MatchRecord } from './record.ts';

export const MAX_RECORD_BYTES = 32 * 1024 * 1024;

export type Reading = { ok: true; record: MatchRecord } | { ok: false; message: string };

/** Windows tools save "Unicode" as UTF-16. The decoder drops a byte-order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}

/** Reads a record file, however an editor has re-saved it. */
export function readRecord(bytes: Uint8Array): Reading {
  const fail = (message: string): Reading => ({ ok: false, message });
  if (bytes.length > MAX_RECORD_BYTES) return fail('The file is over 32 MB, too large to be a match record.');
  let text: string;
  try {
    text = decode(bytes);
  } catch {
    return fail('The file is not UTF-8 or UTF-16 text. Save it as UTF-8 and try again.');
  }
  if (text.trim() === '') return fail('The file is empty.');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return fail(`The file is not valid JSON: ${(error as SyntaxError).message}`);
  }
  const { format, version } = Object(json) as Record<string, unknown>;
  if (format !== 'tableside-match') return fail('The file is not a Tableside match record.');
  if (typeof version === 'number' && version > RECORD_VERSION) {
    return fail(`The record has format version ${version}. Upgrade Tableside to read it.`);
  }
  const parsed = parse(recordSchema, json);
  return parsed.ok
    ? { ok: true, record: parsed.value }
    : fail(`The record is damaged. ${parsed.error.message}`);
}

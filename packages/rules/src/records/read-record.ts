import { isOutlandish } from './json-shape.ts';
import { parse } from '../parse.ts';
import { reject } from './problems.ts';
import { RECORD_VERSION, recordSchema, type MatchRecord } from './record.ts';
import type { Result } from '../result.ts';

const MAX_MEGABYTES = 32;
export const MAX_RECORD_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** Windows tools save "Unicode" as UTF-16. The decoder drops a byte-order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}

/** Reads a record file, however an editor has re-saved it. */
export function readRecord(bytes: Uint8Array): Result<MatchRecord> {
  if (bytes.length > MAX_RECORD_BYTES) return reject('file-too-large', { megabytes: MAX_MEGABYTES });
  let text: string;
  try {
    text = decode(bytes);
  } catch {
    return reject('file-not-text');
  }
  if (text.trim() === '') return reject('file-empty');
  if (isOutlandish(text)) return reject('file-outlandish');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return reject('file-not-json', { detail: (error as SyntaxError).message });
  }
  const { format, version } = Object(json) as Record<string, unknown>;
  if (format !== 'tableside-match') return reject('not-a-record');
  if (typeof version === 'number' && version > RECORD_VERSION) return reject('record-too-new', { version });
  const record = parse(recordSchema, json);
  return record.ok ? record : reject('record-damaged', { detail: record.error.message });
}

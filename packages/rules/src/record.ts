import * as z from 'zod';
import type { Input } from './game.ts';
import { hashOf } from './luck.ts';
import type { Part } from './parts.ts';

export const RECORD_VERSION = 1;

const hash = z.string().regex(/^[0-9a-f]{64}$/, 'expected 64 hex digits');

/** Tools that recognise a date write it back in their own way, so it is read as the moment that it names. */
const moment = z
  .string()
  .overwrite((text) => text.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .pipe(z.iso.datetime({ offset: true }))
  // eslint-disable-next-line no-restricted-globals -- This parses a date, and does not read the clock.
  .transform((text) => new Date(text).toISOString());

const count = z.int().min(0);
const part = z.object({ name: z.string(), bot: z.boolean(), moves: count, covered: count });

export const recordSchema = z.object({
  format: z.literal('tableside-match'),
  version: z.literal(RECORD_VERSION),
  game: z.string(),
  rulesVersion: z.int(),
  options: z.unknown(),
  players: z.array(z.object({ name: z.string(), bot: z.boolean() })),
  startedAt: moment,
  luck: z.object({ commitment: hash, secret: hash, entropy: z.array(z.string()), seed: hash }),
  /** Covers all of the above. */
  check: z.string(),
  /** Each `check` covers its input and the check before it. */
  inputs: z.array(
    z.union([
      z.object({ seat: z.int().min(0), move: z.unknown(), check: z.string() }),
      z.object({ timeout: z.literal(true), check: z.string() }),
    ]),
  ),
  result: z.object({ winners: z.array(z.int()), scores: z.array(z.number()) }),
  /** Only if a seat changed hands or was covered. It has a check of its own, which follows the last input's. */
  played: z.object({ parts: z.array(z.array(part)), check: z.string() }).optional(),
});

/** All that is needed to replay a finished match. */
export type MatchRecord = z.infer<typeof recordSchema>;
export type RecordHeader = Omit<MatchRecord, 'format' | 'version' | 'check' | 'inputs' | 'result' | 'played'>;

/** JSON with sorted keys and composed accents, so that a record keeps its checks when a tool re-saves it. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    typeof item === 'object' && item !== null && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  ).normalize();
}

export const nextCheck = (previous: string, value: unknown): string =>
  hashOf(previous + canonical(value)).slice(0, 32);

export const headerCheck = ({
  game,
  rulesVersion,
  options,
  players,
  startedAt,
  luck,
}: RecordHeader): string => nextCheck('', { game, rulesVersion, options, players, startedAt, luck });

export function writeRecord(
  header: RecordHeader,
  inputs: Input[],
  result: MatchRecord['result'],
  parts?: Part[][],
): MatchRecord {
  const first = headerCheck(header);
  let check = first;
  const checked = inputs.map((input) => {
    check = nextCheck(check, input);
    return input === 'timeout' ? { timeout: true as const, check } : { ...input, check };
  });
  return {
    format: 'tableside-match',
    version: RECORD_VERSION,
    ...header,
    check: first,
    inputs: checked,
    result,
    ...(parts && { played: { parts, check: nextCheck(check, parts) } }),
  };
}

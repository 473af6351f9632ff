import * as z from 'zod';
import type { Input } from '../game.ts';
import { hashOf } from '../luck.ts';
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

/** A list that is refused at its first bad item. Otherwise zod describes every one, which takes far more memory than the file. */
const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.array(z.unknown()).transform((items, context) => {
    const parsed: Item[] = [];
    for (const [index, each] of items.entries()) {
      const { data, error } = item.safeParse(each);
      const [issue] = error?.issues ?? [];
      if (issue) {
        context.addIssue({ code: 'custom', message: issue.message, path: [index, ...issue.path] });
        return z.NEVER;
      }
      parsed.push(data as Item);
    }
    return parsed;
  });

const count = z.int().min(0);
const part = z.object({ name: z.string(), bot: z.boolean(), moves: count, covered: count });

export const recordSchema = z.object({
  format: z.literal('tableside-match'),
  version: z.literal(RECORD_VERSION),
  game: z.string(),
  rulesVersion: z.int(),
  /** Only for a game from outside. */
  edition: z.string().optional(),
  options: z.unknown(),
  players: listOf(z.object({ name: z.string(), bot: z.boolean() })),
  startedAt: moment,
  luck: z.object({ commitment: hash, secret: hash, entropy: z.array(z.string()), seed: hash }),
  /** Covers all of the above. */
  check: z.string(),
  /** Each `check` covers its input and the check before it. */
  inputs: listOf(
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
  edition,
  options,
  players,
  startedAt,
  luck,
}: RecordHeader): string => nextCheck('', { game, rulesVersion, edition, options, players, startedAt, luck });

/** Makes a record an input at a time, so that a long match need not be done in one go. */
export class RecordWriter {
  readonly #header: RecordHeader;
  readonly #inputs: MatchRecord['inputs'] = [];
  #check: string;

  constructor(header: RecordHeader) {
    this.#header = header;
    this.#check = headerCheck(header);
  }

  add(input: Input): void {
    const check = (this.#check = nextCheck(this.#check, input));
    this.#inputs.push(input === 'timeout' ? { timeout: true, check } : { ...input, check });
  }

  finish(result: MatchRecord['result'], parts?: Part[][]): MatchRecord {
    return {
      format: 'tableside-match',
      version: RECORD_VERSION,
      ...this.#header,
      check: headerCheck(this.#header),
      inputs: this.#inputs,
      result,
      ...(parts && { played: { parts, check: nextCheck(this.#check, parts) } }),
    };
  }
}

export function writeRecord(
  header: RecordHeader,
  inputs: Input[],
  result: MatchRecord['result'],
): MatchRecord {
  const writer = new RecordWriter(header);
  for (const input of inputs) writer.add(input);
  return writer.finish(result);
}

import type { ZodError, ZodType } from 'zod';

const MAX_LENGTH = 200;
const MALFORMED = 'The input is malformed.';

export type Parsed<T> = { ok: true; value: T } | { ok: false; error: { code: 'invalid'; message: string } };

/** The first thing wrong, as one short sentence that says where. */
function explain({ issues: [issue] }: ZodError): string {
  if (!issue) return MALFORMED;
  // A message that ends in a full stop was written for people and needs no path.
  const whole = issue.path.length === 0 || issue.message.endsWith('.');
  const text = whole ? issue.message : `${issue.path.map(String).join('.')}: ${issue.message}`;
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

/** The one way that untrusted input meets a schema. Even `safeParse` throws on an object with a hostile `length`. */
export function parse<T>(schema: ZodType<T>, input: unknown): Parsed<T> {
  try {
    const result = schema.safeParse(input);
    return result.success
      ? { ok: true, value: result.data }
      : { ok: false, error: { code: 'invalid', message: explain(result.error) } };
  } catch {
    return { ok: false, error: { code: 'invalid', message: MALFORMED } };
  }
}

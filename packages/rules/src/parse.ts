import type { ZodError, ZodType } from 'zod';
import { fail, ok, problemsOf, type Problem, type Result } from './result.ts';

const MAX_LENGTH = 200;

const problem = problemsOf({ invalid: { malformed: '{detail}' } });
const UNREADABLE = problem('malformed', { path: '', detail: 'The input is malformed.' });

/** The options of a `refine` whose failure has a reason of its own. */
export const refusedAs = (own: Problem): { error: string; params: { own: Problem } } => ({
  error: own.message,
  params: { own },
});

/** The first thing wrong, as one short sentence that says where. */
function explain({ issues: [issue] }: ZodError): Problem {
  if (!issue) return UNREADABLE;
  if (issue.code === 'custom' && issue.params?.own) return issue.params.own as Problem;
  const path = issue.path.map(String).join('.');
  // A message that ends in a full stop was written for people and needs no path.
  const text = path === '' || issue.message.endsWith('.') ? issue.message : `${path}: ${issue.message}`;
  const detail = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
  return problem('malformed', { path: path.slice(0, MAX_LENGTH), detail });
}

/** The one way that untrusted input meets a schema. Even `safeParse` throws on an object with a hostile `length`. */
export function parse<T>(schema: ZodType<T>, input: unknown): Result<T> {
  try {
    const result = schema.safeParse(input);
    return result.success ? ok(result.data) : fail(explain(result.error));
  } catch {
    return fail(UNREADABLE);
  }
}

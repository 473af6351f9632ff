import type { ZodError } from 'zod';

const MAX_LENGTH = 200;

/** The first thing wrong with some input, as one short sentence that says where. */
export function explain(error: ZodError): string {
  const [issue] = error.issues;
  if (!issue) return 'The input is malformed.';
  // A message that ends in a full stop was written for people and needs no path.
  const whole = issue.path.length === 0 || issue.message.endsWith('.');
  const text = whole ? issue.message : `${issue.path.map(String).join('.')}: ${issue.message}`;
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

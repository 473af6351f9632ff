/** A fault that whoever runs the server can mend. It is shown as one line, without a stack trace. */
export class OperatorError extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

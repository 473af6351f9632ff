import type { Failure } from '@tableside/protocol';

/** A room's log cannot be read. The failure is fit to show, and holds nothing from the log. */
export class DamagedLog extends Error {
  readonly failure: Failure;

  constructor(failure: Failure, options?: ErrorOptions) {
    super(failure.error.message, options);
    this.failure = failure;
  }
}

import { failuresOf, type Failure } from '@tableside/protocol';

export const damage = failuresOf({
  internal: {
    'log-too-new': 'This room was saved by a newer Tableside. Upgrade the server to open it.',
    'log-damaged': "This room's saved history is damaged at entry {position}.",
    'log-unplayable': "This room's saved history cannot be replayed at entry {position}.",
  },
});

/** A log cannot be read. The failure is fit to show, and holds nothing from the log. */
export class DamagedLog extends Error {
  readonly failure: Failure;

  constructor(failure: Failure, options?: ErrorOptions) {
    super(failure.error.message, options);
    this.failure = failure;
  }
}

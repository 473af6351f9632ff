/** A moment of a seeded match. Move 0 is its setup. */
export interface Place {
  seed: number;
  move?: number;
}

/** What is wrong with a game, in words for its designer. */
export class Flaw extends Error {
  readonly place: Place | undefined;

  constructor(what: string, place?: Place, options?: ErrorOptions) {
    super(what, options);
    this.place = place;
  }
}

/** Runs some of a game's own code. If that throws, the flaw begins with `what`. */
export function attempt<Value>(what: string, place: Place, run: () => Value): Value {
  try {
    return run();
  } catch (cause) {
    if (cause instanceof Flaw) throw cause;
    const message = cause instanceof Error ? cause.message : String(cause);
    throw new Flaw(`${what}: ${message}`, place, { cause });
  }
}

import type { Clock } from '@tableside/protocol';

/** When each entrant was last seen, on the tournament's page or at their table. */
export class Absences {
  readonly #clock: Clock;
  readonly #seenAt = new Map<string, number>();
  #since: number;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#since = clock.now();
  }

  saw(entrants: Iterable<string>): void {
    const now = this.#clock.now();
    for (const entrant of entrants) this.#seenAt.set(entrant, now);
  }

  /** Nobody could connect until now, so every absence counts from here. */
  restart(): void {
    this.#seenAt.clear();
    this.#since = this.#clock.now();
  }

  awayMs(entrant: string): number {
    return this.#clock.now() - (this.#seenAt.get(entrant) ?? this.#since);
  }
}

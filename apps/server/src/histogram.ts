const BOUNDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5, Infinity];

/** Durations, in Prometheus's text format. prom-client's own histogram took 1.5% of the cost of a move. */
export class Histogram {
  readonly #name: string;
  readonly #help: string;
  readonly #counts = new Float64Array(BOUNDS.length);
  #sum = 0;

  constructor(name: string, help: string) {
    this.#name = name;
    this.#help = help;
  }

  observe(seconds: number): void {
    const bucket = BOUNDS.findIndex((bound) => seconds <= bound);
    this.#counts[bucket] = (this.#counts[bucket] ?? 0) + 1;
    this.#sum += seconds;
  }

  text(): string {
    const name = this.#name;
    let count = 0;
    const buckets = BOUNDS.map((bound, bucket) => {
      count += this.#counts[bucket] ?? 0;
      return `${name}_bucket{le="${bound === Infinity ? '+Inf' : bound}"} ${count}`;
    });
    const head = [`# HELP ${name} ${this.#help}`, `# TYPE ${name} histogram`];
    return [...head, ...buckets, `${name}_sum ${this.#sum}`, `${name}_count ${count}`, ''].join('\n');
  }
}

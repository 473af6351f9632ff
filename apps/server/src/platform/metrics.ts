import { ERROR_CODES, type Ack } from '@tableside/protocol';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const BUCKETS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5];

/** The process's own figures, event-loop lag among them, are collected once however many servers it runs. */
let processRegistry: Registry | undefined;

/** Counts and timings only: no label names a room or a person. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #outcomes = new Counter({
    name: 'tableside_commands_total',
    help: 'Commands answered, by outcome',
    labelNames: ['outcome'],
    registers: [this.#registry],
  });
  readonly #commands = this.#timing('command', 'Time from receiving a command to answering it');
  readonly #commits = this.#timing('commit', 'Time to make one batch of entries durable');

  readonly sizes: Record<'rooms' | 'connections', () => number>;

  constructor(sizes: Metrics['sizes']) {
    this.sizes = sizes;
    if (!processRegistry) {
      processRegistry = new Registry();
      collectDefaultMetrics({ register: processRegistry, eventLoopMonitoringPrecision: 50 });
    }
    for (const outcome of ['ok', ...ERROR_CODES]) this.#outcomes.inc({ outcome }, 0);
    for (const [name, size] of Object.entries(sizes)) {
      new Gauge({
        name: `tableside_${name}`,
        help: `The ${name} that this server holds`,
        registers: [this.#registry],
        collect(): void {
          this.set(size());
        },
      });
    }
  }

  command(ack: Ack, ms: number): void {
    this.#outcomes.inc({ outcome: ack.ok ? 'ok' : ack.error.code });
    this.#commands.observe(ms / 1000);
  }

  commit(ms: number): void {
    this.#commits.observe(ms / 1000);
  }

  async text(): Promise<string> {
    return [await this.#registry.metrics(), await processRegistry?.metrics()].join('\n');
  }

  #timing(name: string, help: string): Histogram {
    return new Histogram({
      name: `tableside_${name}_seconds`,
      help,
      buckets: BUCKETS,
      registers: [this.#registry],
    });
  }
}

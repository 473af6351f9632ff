import { ERROR_CODES, type Ack } from '@tableside/protocol';
import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import { Histogram } from './histogram.ts';

/** The process's own figures, event-loop lag among them, are collected once however many servers it runs. */
let processRegistry: Registry | undefined;

/** Counts and timings only: no label names a room or a person. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #outcomes = new Map(['ok', ...ERROR_CODES].map((outcome) => [outcome, 0]));
  readonly #commands = new Histogram(
    'tableside_command_seconds',
    'Time from receiving a command to answering it',
  );
  readonly #commits = new Histogram('tableside_commit_seconds', 'Time to make one batch of entries durable');

  constructor(sizes: Record<'rooms' | 'connections', () => number>) {
    if (!processRegistry)
      collectDefaultMetrics({
        register: (processRegistry = new Registry()),
        eventLoopMonitoringPrecision: 50,
      });
    const registers = [this.#registry];
    for (const [name, size] of Object.entries(sizes)) {
      new Gauge({
        name: `tableside_${name}`,
        help: `The ${name} that this server holds`,
        registers,
        collect(): void {
          this.set(size());
        },
      });
    }
    const outcomes = this.#outcomes;
    new Counter({
      name: 'tableside_commands_total',
      help: 'Commands answered, by outcome',
      labelNames: ['outcome'],
      registers,
      collect(): void {
        this.reset();
        for (const [outcome, count] of outcomes) this.inc({ outcome }, count);
      },
    });
  }

  command(ack: Ack, ms: number): void {
    const outcome = ack.ok ? 'ok' : ack.error.code;
    this.#outcomes.set(outcome, (this.#outcomes.get(outcome) ?? 0) + 1);
    this.#commands.observe(ms / 1000);
  }

  commit(ms: number): void {
    this.#commits.observe(ms / 1000);
  }

  async text(): Promise<string> {
    const timings = [this.#commands.text(), this.#commits.text()];
    return [await this.#registry.metrics(), ...timings, await processRegistry?.metrics()].join('\n');
  }
}

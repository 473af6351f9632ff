import { Histogram as Stock, Registry } from 'prom-client';
import { expect, test } from 'vitest';
import { Histogram } from './histogram.ts';

test('it prints what prom-client would', async () => {
  const [name, help, registry] = ['wait_seconds', 'Time waited', new Registry()];
  const buckets = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5];
  const stock = new Stock({ name, help, buckets, registers: [registry] });
  const ours = new Histogram(name, help);
  for (const seconds of [0, 0.0005, 0.00051, 0.02, 0.02, 2.5, 60]) {
    expect(ours.text()).toBe(await registry.metrics());
    for (const histogram of [stock, ours]) histogram.observe(seconds);
  }
  expect(ours.text()).toBe(await registry.metrics());
});

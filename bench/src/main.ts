import { accessSync, constants, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { sum } from '@tableside/rules';
import { measureBystanders } from './bystander.ts';
import { measureCapacity } from './capacity.ts';
import { chart } from './chart.ts';
import { measureCluster } from './cluster.ts';
import { measureArrivals } from './pages/arrival.ts';
import { measureMotion } from './pages/motion.ts';
import { withBrowser } from './pages/phone.ts';
import { measureRest } from './rest.ts';
import { measureRestarts, measureScenarios } from './scenarios.ts';
import { withSubject } from './subject.ts';
import { system } from './systems/tableside.ts';
import { interleave, trialApart, type Figures, type Workload } from './trial.ts';
import * as report from './report.ts';

const USAGE =
  'Usage: npm run bench -- [--compare | --quick] [--isolation] [--capacity] [--cluster] [--rest] [--pages] [--rounds N] [--json FILE] [--chart FILE.svg]';

const FULL: Workload = {
  rooms: 200,
  warmUpSlices: 4,
  slices: 16,
  pacedPerSecond: 500,
  pacedSeconds: 15,
  wholeMatches: 50,
};
const QUICK: Workload = { ...FULL, slices: 4, pacedSeconds: 5, wholeMatches: 40 };

const PARTS = ['compare', 'quick', 'isolation', 'capacity', 'cluster', 'rest', 'pages'] as const;
type Part = (typeof PARTS)[number];

function readFlags(): Partial<Record<Part, boolean> & Record<'rounds' | 'json' | 'chart', string>> {
  const [flag, text] = [{ type: 'boolean' }, { type: 'string' }] as const;
  try {
    const { values } = parseArgs({
      options: {
        ...Object.fromEntries(PARTS.map((part) => [part, flag])),
        rounds: text,
        json: text,
        chart: text,
      },
    });
    if (!/^[1-9]\d*$/.test(values.rounds ?? '1')) throw new Error('--rounds must be a whole number from 1.');
    for (const path of [values.json, values.chart])
      if (path) accessSync(dirname(resolve(path)), constants.W_OK);
    return values;
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(1);
  }
}

const mapValues = <A, B>(
  record: Record<string, A>,
  change: (value: A, key: string) => B,
): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** Each figure is the mean of its rounds. */
async function compare(
  workload: Workload,
  count: number,
): Promise<{ systems: report.Systems; rounds: object[] }> {
  const rounds: Record<string, Figures>[] = [];
  while (rounds.length < count) {
    console.error(`Round ${rounds.length + 1} of ${count}…`);
    rounds.push(await interleave(mapValues(report.LABELS, (_, name) => trialApart(name, workload))));
  }
  const mean = (name: string, figure: string): number =>
    sum(rounds.map((round) => round[name]?.[figure as keyof Figures] ?? NaN)) / count;
  const means = mapValues(rounds[0] ?? {}, (figures, name) =>
    mapValues({ ...figures }, (_, figure) => mean(name, figure)),
  );
  return { systems: means as unknown as report.Systems, rounds };
}

const print = (...tables: string[]): void => console.log(`${tables.join('\n\n')}\n`);

// npm runs a script in the package's folder, wherever it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
const flags = readFlags();
const machine = `${cpus().length} × ${cpus()[0]?.model}, ${process.platform}, Node ${process.versions.node}`;
const results: Record<string, unknown> = { machine };
print(machine);

const everything = !PARTS.some((part) => flags[part]);

if (everything || flags.pages) {
  const pages = await withSubject(system.server, ({ url }) =>
    withBrowser(async (browser) => ({
      arrivals: await measureArrivals(browser, url),
      motion: await measureMotion(browser, url),
    })),
  );
  print(report.arrivalsTable(pages.arrivals), report.motionTable(pages.motion));
  Object.assign(results, pages);
}
if (everything || flags.rest) {
  const rest = await measureRest();
  print(report.restTable(rest));
  Object.assign(results, { rest });
}
if (everything || flags.isolation) {
  const bystanders = await measureBystanders();
  print(report.bystandersTable(bystanders));
  Object.assign(results, { bystanders });
}
if (everything || flags.isolation || flags.capacity) {
  const capacity = await measureCapacity();
  print(report.capacityTable(capacity));
  Object.assign(results, { capacity });
}
if (flags.cluster) {
  const cluster = await measureCluster();
  print(report.clusterTable(cluster));
  Object.assign(results, { cluster });
}
if (everything || flags.compare || flags.quick) {
  const workload = flags.quick ? QUICK : FULL;
  const { systems, rounds } = await compare(workload, Number(flags.rounds ?? 1));
  print(report.systemsTable(systems), report.ratiosTable(systems));
  const { syncedFloor, ...compared } = systems;
  Object.assign(results, { workload, systems: compared, syncedFloor, rounds });
  if (flags.chart) writeFileSync(flags.chart, chart(systems));
}
if (everything) {
  console.error('Tableside alone…');
  const [scenarios, restarts] = [await measureScenarios(), await measureRestarts()];
  print(...scenarios.map(report.scenariosTable), report.restartsTable(restarts));
  Object.assign(results, { scenarios, restarts });
}
if (flags.json) writeFileSync(flags.json, `${JSON.stringify(results, null, 2)}\n`);

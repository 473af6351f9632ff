// Compiles a game from outside. Svelte's output is tied to its runtime, so a game comes as source, and is compiled here.
import { Faulty, lineOf } from './fault.ts';
import { INTERFACE_VERSION } from './interface.ts';
import { jsonIn } from './json.ts';
import type { Compiled, Program } from './output.ts';
import { bundleRules, bundleWithSpecimen } from './rules.ts';
import type { Source } from './source.ts';

const MANIFEST = 'game.json';

function checkInterface(source: Source): void {
  const { interface: needed = 1 } = Object(jsonIn(source, MANIFEST)) as { interface?: unknown };
  const spot = { file: MANIFEST, line: lineOf(source[MANIFEST] ?? '', '"interface"') };
  if (!Number.isInteger(Number(needed)) || Number(needed) < 1)
    throw new Faulty({
      ...spot,
      message: `"interface" must be a whole number, such as ${INTERFACE_VERSION}.`,
    });
  if (Number(needed) > INTERFACE_VERSION)
    throw new Faulty({
      ...spot,
      message: `It needs version ${Number(needed)} of the interface for games, and this Tableside has version ${INTERFACE_VERSION}. Upgrade Tableside.`,
    });
}

function need(source: Source, file: string): void {
  if (!(file in source)) throw new Faulty({ file, message: 'Every game has this file, and it is missing.' });
}

/** Enough to replay or simulate a match. */
export async function compileRules(source: Source): Promise<Omit<Compiled, 'files'>> {
  checkInterface(source);
  need(source, 'index.ts');
  return bundleRules(source);
}

/** For checking a game. The rules are first compiled alone, since they may import less than a specimen may. */
export async function compileWithSpecimen(source: Source, specimen: string): Promise<Program> {
  await compileRules(source);
  return bundleWithSpecimen(source, specimen);
}

/** `tools` is the folder that Tableside's build makes for the compiler. */
export async function compile(source: Source, tools: string): Promise<Compiled> {
  const compiled = await compileRules(source);
  need(source, 'ui/listing.ts');
  const { compileScreens } = await import('./screens.ts');
  return { ...compiled, files: await compileScreens(source, compiled.edition, tools) };
}

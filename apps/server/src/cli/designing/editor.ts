// Lets an editor find a game's types, with nothing installed in its folder.
import { existsSync, lstatSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';

const folderOfPackage = (name: string): string =>
  dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

/** Links `node_modules` to this Tableside's own packages. It leaves alone any that were really installed there. */
export function linkTypes(folder: string, tools: string): void {
  const targets = {
    '@tableside': join(tools, 'types'),
    svelte: folderOfPackage('svelte'),
    zod: folderOfPackage('zod'),
  };
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  for (const [name, target] of Object.entries(targets)) {
    const link = join(folder, 'node_modules', name);
    const found = lstatSync(link, { throwIfNoEntry: false });
    if (found && (!found.isSymbolicLink() || resolve(readlinkSync(link)) === target)) continue;
    rmSync(link, { force: true });
    // Windows lets anyone make a junction, and other systems ignore the word.
    symlinkSync(target, link, 'junction');
  }
}

/** The links break when Tableside or the folder moves. A game with a package.json looks after its own packages. */
export function relinkTypes(folder: string, tools: string): void {
  if (!existsSync(join(folder, 'tsconfig.json')) || existsSync(join(folder, 'package.json'))) return;
  try {
    linkTypes(folder, tools);
  } catch {
    // Only an editor needs them, so a folder that cannot be written is no fault.
  }
}

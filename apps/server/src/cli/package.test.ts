import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { spawnServer } from '../testing/daemon.ts';
import { scratchFolder } from '../testing/scratch.ts';

const ROOT = join(import.meta.dirname, '../../../..');

const PROGRAM = `
import { Api, RoomClient } from 'tableside/client';
const url = 'URL';
const room = await new Api(url).createRoom({ game: 'dots', name: 'Ana' });
if (!room.ok) throw new Error(room.error.message);
const client = new RoomClient({ url, ...room.value });
console.log((await client.until()).room.seats[0]?.name);
client.close();
`;

/** The expected errors show that the types are real, and not `any`. */
const TYPED = `
import type { DeepSeaMove, DeepSeaView, DotsMove, DotsView, DragonsGoldMove, DragonsGoldView } from 'tableside/client';
// @ts-expect-error
void client.send({ type: 'dance' });
declare const dots: RoomClient<DotsView, DotsMove>;
declare const deepSea: RoomClient<DeepSeaView, DeepSeaMove>;
declare const dragonsGold: RoomClient<DragonsGoldView, DragonsGoldMove>;
void [dots.move({ type: 'add', number: 7 }), deepSea.move({ type: 'take' }), dragonsGold.move({ type: 'pass' })];
void [dots.snapshot?.view?.turn, deepSea.snapshot?.view?.air, dragonsGold.snapshot?.view?.dragons];
// @ts-expect-error
void dots.move({ type: 'add', number: '7' });
// @ts-expect-error
void deepSea.move({ type: 'rol' });
// @ts-expect-error
void dragonsGold.move({ type: 'place', adventurer: 'wizard', dragon: 0 });
// @ts-expect-error
void dots.snapshot?.view?.air;
`;

const TYPED_GAME = `
import { Deck, type Table } from '@tableside/kit';
import outline from '@tableside/kit/art/chest';
import { range } from '@tableside/rules';
import type { ComponentProps } from 'svelte';
import { game } from '../rules/game.ts';
export const deck: ComponentProps<typeof Deck> = { count: outline.length };
// @ts-expect-error
export const uncounted: ComponentProps<typeof Deck> = { count: 'many' };
// @ts-expect-error
export const seat = (table: Table): string => table.seat;
// @ts-expect-error
range('3');
// @ts-expect-error
game.move.parse({}).colour;
`;

test(
  'installed from its tarball, the package serves, its client imports with types, and a new game has all that it needs',
  { timeout: 300_000 },
  async () => {
    // A folder in memory may forbid running programs.
    const folder = scratchFolder(tmpdir());
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix$/i.test(name)),
    );
    const run = (command, cwd = folder) =>
      execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
    const tarball = run(`npm pack --silent --pack-destination "${folder}"`, ROOT);
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    run(`npm install --prefer-offline --no-audit ./${tarball}`);

    // The game is in a folder of its own, from which no package can be found but by the links that it is given.
    const [command, GAMES] = [join(folder, 'node_modules/.bin/tableside'), scratchFolder()];
    const tsc = `node "${join(ROOT, 'node_modules/typescript/bin/tsc')}"`;
    run(`"${command}" new-game mine`, GAMES);
    writeFileSync(join(GAMES, 'mine/ui/typed.ts'), TYPED_GAME);
    run(tsc, join(GAMES, 'mine'));
    expect(run(`"${command}" check mine`, GAMES)).toContain('Mine passed.');

    const docs = join(folder, 'node_modules/tableside/docs');
    const links = ['adding-a-game.md', 'boards.md', 'game-interface.md'].flatMap((page) =>
      [...readFileSync(join(docs, page), 'utf8').matchAll(/\]\((\.\.[^)#]*)/g)].map(([, link]) => link),
    );
    expect(links.filter((link) => !existsSync(join(docs, link)))).toEqual([]);

    const { url } = await spawnServer({ GAMES }, [command]);
    expect(await (await fetch(`${url}/api/games`)).text()).toContain('"mine"');
    expect(await (await fetch(url)).text()).toContain('<title>Tableside');
    writeFileSync(join(folder, 'program.js'), PROGRAM.replace('URL', url));
    expect(run('node program.js')).toBe('Ana');

    writeFileSync(join(folder, 'typed.ts'), PROGRAM + TYPED);
    run(`${tsc} --noEmit --strict --skipLibCheck --module nodenext typed.ts`);
  },
);

// `tableside dev` serves one game to its designer. Its matches are played in the page, so it stores nothing.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { readSource } from '@tableside/compiler';
import type { Draft } from '@tableside/protocol';
import express from 'express';
import { defences } from '../../http/app.ts';
import { gameFiles } from '../../http/game-files.ts';
import { gamesHead, webFiles, withHead } from '../../http/web-app.ts';
import { Compiler } from '../../library/compiler.ts';
import { editionOf, type Edition } from '../../library/edition.ts';
import { describeFaults, faultsIn } from '../../library/folders.ts';
import { localUrl } from '../../platform/addresses.ts';
import { listen } from '../../platform/listen.ts';
import type { Settings } from '../../platform/settings.ts';
import { relinkTypes } from './editor.ts';
import { needGame } from './folder.ts';

/** A game that is being edited. The page asks how it stands, and each time its folder is read again, so no edit is missed. */
class WatchedGame {
  /** The last that compiled. */
  game: Edition | undefined;
  readonly #folder: string;
  readonly #compiler: Compiler;
  #latest: { digest: string; faults: Promise<string[]> } | undefined;

  constructor(folder: string, tools: string) {
    this.#folder = folder;
    this.#compiler = new Compiler(tools);
  }

  async draft(): Promise<Draft> {
    const faults = await this.#look().catch((error: unknown) => this.#describe(error));
    return { digest: this.game?.digest ?? null, faults };
  }

  async #look(): Promise<string[]> {
    const source = readSource(this.#folder);
    const digest = this.#compiler.digestOf(source);
    const compile = async (): Promise<string[]> => {
      this.game = editionOf(await this.#compiler.compile(source), source, digest);
      return [];
    };
    if (this.#latest?.digest !== digest) {
      const faults = Promise.resolve(this.#latest?.faults)
        .then(compile)
        .catch((error: unknown) => this.#describe(error));
      this.#latest = { digest, faults };
      void faults.then((lines) => console.log(lines.join('\n') || `${this.game?.name} compiled.`));
    }
    return this.#latest.faults;
  }

  #describe(error: unknown): string[] {
    return describeFaults({ folder: this.#folder, faults: faultsIn(error) });
  }
}

/** Answers with what to print, and goes on serving. */
export async function dev(
  folder: string,
  given: Settings,
  webFolder: string,
  tools: string,
): Promise<string> {
  needGame(folder);
  relinkTypes(folder, tools);
  const settings = { ...given, HOST: given.HOST ?? '127.0.0.1' };
  const watched = new WatchedGame(folder, tools);
  const template = readFileSync(join(webFolder, 'dev.html'), 'utf8');
  const app = express().use(defences(["'self'"]));
  app.get(
    '/draft',
    async (_, response) => void response.set('Cache-Control', 'no-store').json(await watched.draft()),
  );
  app.get('/', async (_, response) => {
    await watched.draft();
    const head = gamesHead({ offered: watched.game ? [watched.game] : [], former: new Map() });
    response.set('Cache-Control', 'no-store').send(withHead(template, head));
  });
  const filesOf = async (digest: string): Promise<Edition['files'] | undefined> =>
    digest === watched.game?.digest ? watched.game.files : undefined;
  app.use(gameFiles({ filesOf, fetch: async () => watched.game }), webFiles(webFolder));
  const port = await listen(createServer(app), settings);
  await watched.draft();
  return `Every seat is at ${localUrl(settings, port)}/\nThat page follows your edits. Press Ctrl+C to stop.`;
}

// The server names a page's files in its head, so that the browser asks for them all at once. This lists them for it.
import type { Plugin, Rolldown } from 'vite';

/** By the first word of a name, the modules that are loaded for it. What a pattern captures is the rest of the name. */
const LOADED: [name: string, module: RegExp][] = [
  ['home', /\/Home\.svelte$/],
  ['room', /\/RoomPage\.svelte$/],
  ['tournament', /\/TournamentPage\.svelte$/],
  ['wall', /\/WallPage\.svelte$/],
  ['replay', /\/ReplayPage\.svelte$/],
  ['learn', /\/LearnPage\.svelte$/],
  ['game', /\/games\/([^/]+)\/ui\/ui\.ts$/],
  ['words', /\/web\/src\/words\/(\w+)\.json$/],
  ['words', /\/games\/([^/]+)\/words\/(\w+)\.json$/],
];

/** With all that it imports. */
function filesOf(chunk: Rolldown.OutputChunk, chunks: Rolldown.OutputChunk[]): string[] {
  const needed = new Set([chunk]);
  for (const { imports } of needed)
    for (const other of chunks) if (imports.includes(other.fileName)) needed.add(other);
  return [...needed].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
  ]);
}

/** Writes a file such as `{ "room": […], "game dots": […], "words dots de": […] }`. */
export const preloads = (fileName: string): Plugin => ({
  name: 'preloads',
  enforce: 'post',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
    const lists: Record<string, string[]> = {};
    for (const [name, pattern] of LOADED)
      for (const chunk of chunks)
        for (const id of [chunk.facadeModuleId ?? '', ...chunk.moduleIds]) {
          const captured = pattern.exec(id)?.slice(1);
          if (!captured) continue;
          const key = [name, ...captured].join(' ');
          lists[key] = [...new Set([...(lists[key] ?? []), ...filesOf(chunk, chunks)])];
        }
    this.emitFile({ type: 'asset', fileName, source: JSON.stringify(lists) });
  },
});

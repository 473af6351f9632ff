// Vite would leave a package's name to Node, which cannot load TypeScript.
import { figureNamed } from '../../../packages/compiler/src/pictures.ts';
import type { Plugin } from 'vite';

const ART = '@tableside/kit/art/';
const ICONS = '@tableside/kit/icons/';

/** Supplies the kit's two sets of pictures, each by its name there. A figure is an outline in a box of 512. */
export const pictures: Plugin = {
  name: 'pictures',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^@tableside\/kit\/(art|icons)\// },
    handler(id) {
      if (id.startsWith(ART)) return `\0${id}`;
      return this.resolve(id.replace(ICONS, '@lucide/svelte/icons/'), import.meta.filename);
    },
  },
  load: {
    filter: { id: /@tableside\/kit\/art\// },
    async handler(id) {
      const name = id.slice(ART.length + 1);
      const outline = await figureNamed(name);
      if (!outline) throw new Error(`The game-icons set has no figure "${name}"`);
      return `export default ${JSON.stringify(outline)}`;
    },
  },
};

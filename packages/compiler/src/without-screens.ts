import type { Source } from './source.ts';

/** Each of its parts throws, and the page says so as it does of any screen that fails. */
const LISTING = `
  import { versions } from '../index.ts';
  const fail = () => {
    throw new Error('The screens of this edition no longer compile');
  };
  const part = async () => ({ default: fail });
  export const listing = {
    ...versions[0],
    defaults: {},
    words: () => ({ line: '' }),
    cover: part,
    load: async () => ({ ui: { World: fail, Board: fail, Points: fail, loadHowTo: part } }),
  };`;

/** The last resort for a stored game whose screens an upgrade has broken. Its rooms still open, and its records verify. */
export const withoutScreens = (source: Source): Source => ({ ...source, 'ui/listing.ts': LISTING });

import { folders, importFrom } from './all.ts';

export const listings = await Promise.all(
  Object.keys(folders).map(async (id) => (await importFrom(id, 'ui/listing.ts')).listing),
);

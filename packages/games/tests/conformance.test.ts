import { conformance } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import { folders } from './all.ts';
import { allSpecimens } from './specimens.ts';

test.each(Object.keys(folders))(
  'the folder %s is named for its game, and lists the newest rules first',
  (id) => {
    const { versions } = folders[id];
    expect(versions.map((game) => [game.id, game.version])).toEqual(
      versions.map((_, index) => [id, versions.length - index]),
    );
  },
);

for (const specimen of allSpecimens) conformance(specimen);

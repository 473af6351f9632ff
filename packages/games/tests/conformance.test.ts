import { conformance } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import { FOLDERS } from '../list.ts';
import { specimens } from './specimens.ts';

test.each(Object.keys(FOLDERS))(
  'the folder %s is named for its game, and lists the newest rules first',
  async (id) => {
    const { versions } = await FOLDERS[id]();
    expect(versions.map((game) => [game.id, game.version])).toEqual(
      versions.map((_, index) => [id, versions.length - index]),
    );
  },
);

for (const specimen of specimens) conformance(specimen);

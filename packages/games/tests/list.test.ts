import { newestGames } from '@tableside/rules';
import { expect, test } from 'vitest';
import { games } from '../catalogue.ts';
import { FOLDERS } from '../list.ts';
import { listings } from '../shelf.ts';

const foldersOf = (files) => Object.keys(files).map((path) => path.split('/')[1]);
const listed = Object.keys(FOLDERS);

test("every game's folder has its line in list.ts", () => {
  expect(listed.toSorted()).toEqual(foldersOf(import.meta.glob('../*/index.ts')));
});

test('every game has tests/specimen.ts and tests/positions.ts', () => {
  expect(foldersOf(import.meta.glob('../*/tests/specimen.ts'))).toEqual(listed.toSorted());
  expect(foldersOf(import.meta.glob('../*/tests/positions.ts'))).toEqual(listed.toSorted());
});

test('the page lists the games that the server has', () => {
  expect(listings.map(({ id }) => id)).toEqual(newestGames(games).map(({ id }) => id));
});

import { expect, test } from 'vitest';
import { shortName } from './short-names.ts';

/** What each name shows with room for so many letters, where the style sheet cuts at the end. */
const shown = (names, room) =>
  names.map((name) => {
    const fits = (text) => text.length <= room;
    return shortName(name, names, fits) ?? (fits(name) ? name : `${name.slice(0, room - 1)}…`);
  });

test.each([
  [['Christopher', 'Christina'], 7, ['Ch…oph…', 'Chr…ina']],
  [['Christopher', 'Christina'], 9, ['Christop…', 'Christina']],
  [['Maximiliana', 'Maximiliana 2'], 7, ['Maximi…', 'Maxim…2']],
  [['Alexandra', 'Benedict'], 5, ['Alex…', 'Bene…']],
])('%j with room for %i letters', (names, room, expected) => {
  expect(shown(names, room)).toEqual(expected);
});

test.each([
  [['Christopher', 'Christina', 'Christine', 'Chris']],
  [['Anna Smith', 'Anna Smyth', 'Anna Jones']],
  [['Alexander B Smith', 'Alexander C Smith']],
  [['Bartholomew', 'Bartholomew 2', 'Bartholomew 3']],
])('%j never read the same, and each fits', (names) => {
  for (let room = 4; room < 20; room++) {
    expect(new Set(shown(names, room)).size, String(shown(names, room))).toBe(names.length);
    expect(Math.max(...shown(names, room).map(({ length }) => length))).toBeLessThanOrEqual(room);
  }
});

import { expect, test } from 'vitest';
import { uncontested } from './granting.ts';

test('a seat that has been asked for twice since it was last given is left for the host to look at', () => {
  const seats = ['Ben', 'Cleo', 'Dev'].map((name) => ({ member: name, name }));
  const notice = (kind) => (name) => ({ type: 'notice', kind, name });
  const [asked, granted] = ['seat-requested', 'seat-granted'].map(notice);
  const log = [asked('Dev'), granted('Dev'), asked('Ben'), asked('Cleo'), asked('Dev'), asked('Cleo')];
  const plain = uncontested(seats, { room: { seats, guests: [] }, log });
  expect(plain.map(({ member }) => member)).toEqual(['Ben', 'Dev']);
});

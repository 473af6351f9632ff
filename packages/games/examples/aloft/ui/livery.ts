import { at } from '@tableside/kit';

/** Each place on the field keeps its letter and its colours, whichever balloon stands there. */
const LIVERIES = [
  { letter: 'A', cloth: '#e8503f', trim: '#ffc94a', deep: '#9c2418' },
  { letter: 'B', cloth: '#14a098', trim: '#ff9a5c', deep: '#09605c' },
  { letter: 'C', cloth: '#8358cf', trim: '#ff9fc4', deep: '#512f96' },
];

export const liveryOf = (place: number): (typeof LIVERIES)[number] => at(LIVERIES, place);

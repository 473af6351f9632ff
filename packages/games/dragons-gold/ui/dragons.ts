// How each of the eighteen dragons looks. The stronger it is, the larger its wings and the fiercer its face.
import { at } from '@tableside/kit';
import { DRAGONS } from '../rules/index.ts';

export type Horns = 'swept' | 'curled' | 'frill' | 'crown';
type Hide = 'plain' | 'spotted' | 'striped';

/** In the order of the rules' list, which is three of each strength from 5 to 10: colour, horns, hide and heads. */
const LOOKS: [string, Horns, Hide, number][] = [
  ['#86cf5a', 'frill', 'spotted', 1],
  ['#f09ab5', 'curled', 'plain', 1],
  ['#7fd4e8', 'swept', 'striped', 1],
  ['#37bfa0', 'frill', 'striped', 1],
  ['#dcc04e', 'swept', 'spotted', 1],
  ['#a9a3f2', 'curled', 'spotted', 1],
  ['#e08e45', 'curled', 'striped', 1],
  ['#4f9be8', 'frill', 'plain', 1],
  ['#9bb13c', 'crown', 'spotted', 1],
  ['#b06ce0', 'swept', 'striped', 1],
  ['#c9d6df', 'crown', 'plain', 1],
  ['#3fa863', 'frill', 'spotted', 2],
  ['#f2702f', 'crown', 'striped', 1],
  ['#5f74e6', 'swept', 'plain', 2],
  ['#d9509c', 'curled', 'spotted', 2],
  ['#e0392f', 'crown', 'plain', 3],
  ['#f0b323', 'swept', 'striped', 3],
  ['#77748c', 'curled', 'striped', 3],
];

export interface Looks {
  colour: string;
  horns: Horns;
  hide: Hide;
  heads: number;
  /** From 0 for the weakest to 1 for the strongest. */
  might: number;
}

export function looksOf(id: number): Looks {
  const [colour, horns, hide, heads] = at(LOOKS, id);
  const [strength] = at(DRAGONS, id);
  return { colour, horns, hide, heads, might: (strength - 5) / 5 };
}

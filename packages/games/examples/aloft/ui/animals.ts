import { at } from '@tableside/kit';
import cow from '@tableside/kit/art/cow';
import elephant from '@tableside/kit/art/elephant';
import fox from '@tableside/kit/art/fox';
import frog from '@tableside/kit/art/frog';
import pig from '@tableside/kit/art/pig';
import bear from '@tableside/kit/art/polar-bear';
import rabbit from '@tableside/kit/art/rabbit';
import mouse from '@tableside/kit/art/seated-mouse';

const ANIMALS = [
  { kind: 'mouse', outline: mouse, pale: '#ffe98f', deep: '#6b5000' },
  { kind: 'frog', outline: frog, pale: '#b4e88f', deep: '#22591a' },
  { kind: 'rabbit', outline: rabbit, pale: '#9debdc', deep: '#0b574e' },
  { kind: 'fox', outline: fox, pale: '#ffc188', deep: '#803000' },
  { kind: 'pig', outline: pig, pale: '#ffc0d6', deep: '#8f1d4c' },
  { kind: 'cow', outline: cow, pale: '#e3cdb0', deep: '#54351a' },
  { kind: 'bear', outline: bear, pale: '#aed6ff', deep: '#14447f' },
  { kind: 'elephant', outline: elephant, pale: '#d2bfff', deep: '#48288c' },
] as const;

export const animalOf = (weight: number): (typeof ANIMALS)[number] => at(ANIMALS, weight - 1);

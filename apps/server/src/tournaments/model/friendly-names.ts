import { best, type Random } from '@tableside/rules';

/** The words of one language's friendly names, and the `form` in which they are put together. */
export interface NameParts {
  form: string;
  adjectives: string[];
  animals: string[];
}

const namesOf = ({ form, adjectives }: NameParts, animal: string): string[] =>
  adjectives.map((adjective) => form.replace('{adjective}', adjective).replace('{animal}', animal));

export const isFriendly = (parts: NameParts, name: string): boolean =>
  parts.animals.some((animal) => namesOf(parts, animal).includes(name));

/** Such as "Brave Otter". Every animal is used once before any is used again, so that names are easy to tell apart. */
export function friendlyName(parts: NameParts, taken: string[], random: Random): string {
  const isTaken = (name: string): boolean => taken.includes(name);
  const animal = random.pick(best(parts.animals, (each) => -namesOf(parts, each).filter(isTaken).length));
  return random.pick(best(namesOf(parts, animal), (name) => -Number(isTaken(name))));
}

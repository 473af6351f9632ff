/** The item at an index that the caller knows to be there. A miss is a bug. */
export function at<T>(list: readonly T[], index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item at ${index} in a list of ${list.length}`);
  return item;
}

/** 0, 1, … up to but not including `length`. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, n) => total + n, 0);

/** Every item that shares the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const highest = Math.max(...scores);
  return items.filter((_, index) => scores[index] === highest);
}

/** A deep copy of plain data, for rules that read best as steps changing a draft of the state. */
export function draftOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(draftOf) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = draftOf(copy[key]);
  return copy;
}

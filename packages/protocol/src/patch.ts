/**
 * The difference between two JSON values. An object lists the keys or indices that changed, each with a patch of
 * its own. `{ "=": value }`, or anything but an object, is the new value itself.
 */
export type Patch = unknown;

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;
const isObject = (value: unknown): value is Container => isContainer(value) && !Array.isArray(value);
const whole = (value: unknown): Patch => (isObject(value) ? { '=': value } : value);

function diffArrays(before: unknown[], after: unknown[]): Patch {
  if (after.length < before.length) return after;
  let changes: Container | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change !== undefined) (changes ??= {})[index] = change;
  }
  return changes;
}

function diffObjects(before: Container, after: Container): Patch {
  for (const key in before) if (after[key] === undefined && before[key] !== undefined) return whole(after);
  let changes: Container | undefined;
  for (const key in after) {
    const change = diff(before[key], after[key]);
    if (change === undefined) continue;
    if (key === '=') return whole(after);
    (changes ??= {})[key] = change;
  }
  return changes;
}

/** Nothing if the two are equal. It depends on the values alone, never on which parts are shared. */
export function diff(before: unknown, after: unknown): Patch {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffArrays(before, after);
  return isObject(before) && isObject(after) ? diffObjects(before, after) : whole(after);
}

/** A new value that shares every unchanged part with the old one. */
export function patched<T>(value: T, patch: Patch): T {
  if (patch === undefined) return value;
  if (!isObject(patch)) return patch as T;
  if ('=' in patch) return patch['='] as T;
  const copy = (Array.isArray(value) ? [...(value as unknown[])] : { ...value }) as Container;
  for (const key in patch) copy[key] = patched(copy[key], patch[key]);
  return copy as T;
}

/**
 * The difference between two JSON values. `[key, patch, key, patch, …]` changes those keys or indices and leaves the
 * rest. `[value]`, or anything but an array, is the new value itself.
 */
export type Patch = unknown;

export const NO_CHANGE: Patch = [];

type Container = Record<string, unknown>;

const isObject = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const whole = (value: unknown): Patch => (Array.isArray(value) ? [value] : value);

function withChange(changes: unknown[] | undefined, key: string | number, change: Patch): unknown[] {
  if (!changes) return [key, change];
  changes.push(key, change);
  return changes;
}

function diffArrays(before: unknown[], after: unknown[]): Patch {
  if (after.length < before.length) return whole(after);
  let changes: unknown[] | undefined;
  for (let index = 0; index < after.length; index++) {
    // JSON writes an undefined item as null.
    const now = after[index] ?? null;
    const change = index < before.length ? diff(before[index] ?? null, now) : whole(now);
    if (change !== undefined) changes = withChange(changes, index, change);
  }
  return changes;
}

function diffObjects(before: Container, after: Container): Patch {
  let removed = 0;
  for (const key in before) if (before[key] !== undefined) removed += 1;
  let changes: unknown[] | undefined;
  for (const key in after) {
    const old = before[key];
    const now = after[key];
    if (now === undefined) continue;
    if (old !== undefined) removed -= 1;
    const change = diff(old, now);
    if (change !== undefined) changes = withChange(changes, key, change);
  }
  return removed === 0 ? changes : after;
}

/** Nothing if the two are equal. It depends on the values alone, never on which parts are shared. */
export function diff(before: unknown, after: unknown): Patch {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffArrays(before, after);
  return isObject(before) && isObject(after) ? diffObjects(before, after) : whole(after);
}

/** A new value that shares every unchanged part with the old one. */
export function patched<T>(value: T, patch: Patch = NO_CHANGE): T {
  if (!Array.isArray(patch)) return patch as T;
  if (patch.length <= 1) return patch.length === 0 ? value : (patch[0] as T);
  const copy = (Array.isArray(value) ? [...(value as unknown[])] : { ...value }) as Container;
  for (let index = 0; index < patch.length; index += 2) {
    const key = patch[index] as string;
    copy[key] = patched(copy[key], patch[index + 1]);
  }
  return copy as T;
}

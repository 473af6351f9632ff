// Where two pieces of data differ, for a message that points at the cause.
const MOST_SHOWN = 60;

export interface Difference {
  /** As it would be written after a variable's name, such as `.hands[1]`. */
  path: string;
  one: unknown;
  other: unknown;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** The first, if there is any. A key that is missing differs from one that is undefined, and a Map from any object. */
export function differenceOf(one: unknown, other: unknown, path = ''): Difference | undefined {
  if (one === other || Object.is(one, other)) return undefined;
  if (!isObject(one) || !isObject(other) || one.constructor !== other.constructor)
    return { path, one, other };
  for (const key of new Set([...Object.keys(one), ...Object.keys(other)])) {
    const inner = Array.isArray(one) ? `${path}[${key}]` : `${path}.${key}`;
    const found =
      key in one === key in other
        ? differenceOf(one[key], other[key], inner)
        : { path: inner, one: one[key], other: other[key] };
    if (found) return found;
  }
  return undefined;
}

/** The same for what is sent, in which the order of keys shows too. */
export function sentDifference(one: unknown, other: unknown): Difference | undefined {
  const [first, second] = [JSON.stringify(one), JSON.stringify(other)];
  if (first === second) return undefined;
  return differenceOf(one, other) ?? { path: '', one, other };
}

function shown(value: unknown): string {
  const text = isObject(value) || typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
}

export const inWords = ({ path, one, other }: Difference, name: string): string =>
  `${name}${path} is ${shown(one)} in one, and ${shown(other)} in the other`;

/** Holds what was saved when the browser will not, as in some private windows. */
const fallback = new Map<string, string>();

export function load<T extends object>(key: string, defaults: T): T {
  try {
    return {
      ...defaults,
      ...(JSON.parse(fallback.get(key) ?? localStorage.getItem(`tableside:${key}`) ?? '{}') as T),
    };
  } catch {
    return defaults;
  }
}

export function save(key: string, value: object): void {
  try {
    localStorage.setItem(`tableside:${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

/** Whether everything saved so far will outlast this page. */
export const isKept = (): boolean => fallback.size === 0;

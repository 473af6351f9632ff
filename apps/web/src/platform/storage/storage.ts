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

/** Leaves nothing of a person in this browser. How it is set up to look and sound is not theirs, and stays. */
export function forgetPerson(): void {
  const isTheirs = (key: string): boolean => /^tableside:(device|rooms|tournaments|keys|kept:)/.test(key);
  if (isKept())
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage).filter(isTheirs)) storage.removeItem(key);
  fallback.clear();
  save('preferences', { ...load('preferences', {}), name: '' });
}

/** Whether everything saved so far will outlast this page. */
export const isKept = (): boolean => fallback.size === 0;

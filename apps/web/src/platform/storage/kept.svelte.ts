// What a person has begun in a room, and how far they have read: things that must outlast a reload, and no more.
import type { Kept } from '@tableside/kit';
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

const prefixOf = (code: string): string => `tableside:kept:${code}:`;

/** Where the browser blocks storage, the value lasts as long as the page. */
function ifAllowed<Answer>(use: () => Answer): Answer | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A reactive value. One that was stored under another `of`, such as an earlier match, counts as none. */
export function keep<Value>(
  code: string,
  name: string,
  where: 'tab' | 'browser',
  of: () => string = () => '',
): Kept<Value> {
  const key = prefixOf(code) + name;
  const storage = (): Storage => (where === 'tab' ? sessionStorage : localStorage);
  const read = (): { of: string; value: Value } | undefined =>
    ifAllowed(() => JSON.parse(storage().getItem(key) ?? '') as { of: string; value: Value });
  let stored = $state.raw(read());
  const follow = createSubscriber(() =>
    on(window, 'storage', (change) => change.key === key && (stored = read())),
  );
  return {
    get value() {
      follow();
      return stored?.of === of() ? stored.value : undefined;
    },
    set value(value) {
      const next = value === undefined ? undefined : { of: of(), value };
      stored = next;
      ifAllowed(() => (next ? storage().setItem(key, JSON.stringify(next)) : storage().removeItem(key)));
    },
  };
}

export function forgetKept(code: string): void {
  ifAllowed(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(prefixOf(code))) localStorage.removeItem(key);
  });
}

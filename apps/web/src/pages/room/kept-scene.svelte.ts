import type { Table } from '@tableside/kit';
import type { BaseCue } from '@tableside/rules';
import { untrack } from 'svelte';

interface Kept {
  scene?: { match: number; cue: BaseCue };
}

/**
 * After a reload, the scene that was on show is back even if play has gone on, and one that was put away stays away. Run it
 * in an effect, once for each match.
 */
export function keepScene(table: Table, match: number): void {
  const kept = (history.state as Kept | null)?.scene;
  const closed = untrack(() => table.keep<string>('closed-scene', table.handsOff ? 'tab' : 'browser'));
  untrack(() => {
    if (table.scene && JSON.stringify(table.scene) === closed.value) table.carryOn();
    if (kept?.match === match && !table.scene && !table.clock && !table.handsOff) table.show(kept.cue);
  });
  const cue = $derived(table.scene);
  let last: BaseCue | undefined;
  $effect(() => {
    const scene = cue && { match, cue };
    history.replaceState({ scene } satisfies Kept, '');
    if (last && !cue) untrack(() => (closed.value = JSON.stringify(last)));
    last = cue;
  });
}

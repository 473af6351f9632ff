import { isLong } from '@tableside/kit/shell';
import type { BaseCue } from '@tableside/rules';
import { untrack } from 'svelte';
import type { PacedTable } from '../../table/queue/paced-table.svelte.ts';

interface Kept {
  scene?: { match: number; cue: BaseCue };
}

/**
 * After a reload, the scene that was on show is back even if play has gone on, and one that was put away stays away. Run it
 * in an effect, once for each match.
 */
export function keepScene(table: PacedTable, match: number): void {
  const kept = (history.state as Kept | null)?.scene;
  const closed = untrack(() => table.keep<string>('closed-scene', table.handsOff ? 'tab' : 'browser'));
  untrack(() => {
    if (table.scene && JSON.stringify(table.scene) === closed.value) table.carryOn();
    const isTimed = table.clock && !isLong(table.clock);
    if (kept?.match === match && !table.scene && !isTimed && !table.handsOff) table.show(kept.cue);
  });
  const cue = $derived(table.scene);
  $effect(() => history.replaceState({ scene: cue && { match, cue } } satisfies Kept, ''));

  // An earlier scene that was opened from the log would not come back anyway.
  const latest = $derived(table.showing.scene);
  let last: BaseCue | undefined;
  $effect(() => {
    if (last && !latest) untrack(() => (closed.value = JSON.stringify(last)));
    last = latest;
  });
}

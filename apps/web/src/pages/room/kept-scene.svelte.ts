import type { Table } from '@tableside/kit';
import type { BaseCue } from '@tableside/rules';
import { untrack } from 'svelte';

interface Kept {
  scene?: { match: number; cue: BaseCue };
}

/**
 * Brings back the scene that was on show when the page was reloaded, even if play has gone on since. Run it in an
 * effect, once for each match.
 */
export function keepScene(table: Table, match: number): void {
  const kept = (history.state as Kept | null)?.scene;
  untrack(() => {
    if (kept?.match === match && !table.scene && !table.clock) table.show(kept.cue);
  });
  const cue = $derived(table.scene);
  $effect(() => {
    const scene = cue && { match, cue };
    history.replaceState({ scene } satisfies Kept, '');
  });
}

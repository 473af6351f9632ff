<!-- In front of a balloon: its queue, the viewer's own choice, or a word on what happens. -->
<script lang="ts">
  import { motionMs } from '@tableside/kit';
  import Check from '@tableside/kit/icons/check';
  import Star from '@tableside/kit/icons/star';
  import X from '@tableside/kit/icons/x';
  import type { Outlook } from '../outlook.ts';
  import { waitingAt, type AloftTable } from '../stage.ts';
  import Queuer from './Queuer.svelte';

  let { table, place, note }: { table: AloftTable; place: number; note: Outlook | undefined } = $props();
  const ICONS = { fits: Check, fills: Star, heavy: X };
  const Icon = $derived(ICONS[note?.kind ?? 'fits']);
</script>

<div data-grass={place} style:--shake="{motionMs(400)}ms">
  {#each waitingAt(table, place) as { seat, weight } (seat)}
    <Queuer
      {seat}
      {weight}
      refused={table.view.stage?.refused.includes(seat) ?? false}
      from={table.view.stage ? `[data-slot="${seat}"]` : '[data-own-hand]'}
    />
  {/each}
  {#if note}
    <p class="piece {note.kind}"><Icon strokeWidth={3} />{note.says}</p>
  {/if}
</div>

<style>
  div {
    --card-height: calc(var(--grass) - 0.25rem);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.125rem;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.25em;
    margin: 0;
    padding: 0.25em 0.55em;
    border-radius: 1em;
    box-shadow: 0 0.0625rem 0.25rem #0005;
    font-size: clamp(0.75rem, min(8cqw, 5cqh), 1.375rem);
    font-weight: 800;
    line-height: 1.1;
  }
  p :global(svg) {
    flex: none;
    width: 1em;
    height: 1em;
  }
  .fits {
    background: #fffdf6;
    color: #1b5a2a;
  }
  .fills {
    background: #ffd75e;
    color: #3d2a00;
  }
  .heavy {
    background: #9c2418;
    color: #fff;
  }
</style>

<!-- A split that someone else has changed cannot be agreed until there has been time to look at it. -->
<script lang="ts">
  import { Choice } from '@tableside/kit';
  import { sizeOf, type Negotiation } from '../rules/index.ts';
  import SharersChoice from './SharersChoice.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  const LOOK_MS = 1000;

  let { table, seat, negotiation }: { table: CaveTable; seat: number; negotiation: Negotiation } = $props();
  const { deal, pile, agreed, lastChange } = $derived(negotiation);
  let lookedAt = $state<number>();
  const why = $derived.by(() => {
    if (sizeOf(pile) > 0) return t('pileFirst');
    if (agreed.includes(seat)) return t('alreadyAgreed');
    return (lastChange?.seat === seat && !table.shared) || lookedAt === deal ? undefined : t('justChanged');
  });

  $effect(() => {
    const shown = deal;
    const timer = setTimeout(() => (lookedAt = shown), LOOK_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if table.shared}
  <SharersChoice
    {table}
    {seat}
    label={agreed.includes(seat) ? t('agreed') : t('agree')}
    move={{ type: 'agree', deal }}
    {why}
  />
{:else}
  <Choice class="button primary" {table} move={{ type: 'agree', deal }} {why}>
    {agreed.includes(seat) ? t('agreed') : t('agree')}
  </Choice>{/if}

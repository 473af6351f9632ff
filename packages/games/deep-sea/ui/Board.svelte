<script lang="ts">
  import { Layout } from '@tableside/kit';
  import Choices from './Choices.svelte';
  import Divers from './Divers.svelte';
  import RoundEnd from './RoundEnd.svelte';
  import Sea from './Sea.svelte';
  import type { SeaTable } from './table.ts';

  let { table }: { table: SeaTable } = $props();
  const { seat, scene } = $derived(table);
</script>

<Layout {table}>
  {#snippet choices()}
    {#if seat !== null && (table.prompt.mine || table.suggested)}<Choices {table} {seat} />{/if}
  {/snippet}
  <div class={{ crowded: table.players.length > 4 }}>
    <Divers {table} />
    {#if scene?.type === 'round-end'}
      {#key scene.round}<RoundEnd {table} round={scene.round} summary={scene.summary} />{/key}
    {:else}
      <Sea {table} />
    {/if}
  </div>
</Layout>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(11.5rem, 21cqw, 20rem) minmax(0, 1fr);
    gap: var(--gap);
  }
  @media (--short) {
    div {
      grid-template-columns: clamp(9rem, 21cqw, 13rem) minmax(0, 1fr);
    }
    /* The divers' plates go two abreast where one above another would be too low to press. */
    @container (height < 13.75rem) {
      .crowded {
        --abreast: 2;
        grid-template-columns: 16rem minmax(0, 1fr);
      }
    }
  }
  @media (--tall) {
    div {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>

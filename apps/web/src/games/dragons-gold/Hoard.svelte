<script lang="ts">
  import {
    hasDiamond,
    majorityPoints,
    surePoints,
    totalOf,
    type Stones as Heap,
  } from '@tableside/rules/dragons-gold';
  import Stones from './Stones.svelte';
  import { text } from './text.ts';

  let { hoard, players }: { hoard: Heap; players: number } = $props();
</script>

<section aria-label={text.hoard}>
  <p class="row"><b>{text.hoard}</b><span class="tag">{text.hoardWorth(totalOf(surePoints(hoard)))}</span></p>
  <Stones stones={hoard} counted />
  <p class="soft">{hasDiamond(hoard) ? text.diamondNote : text.majorityNote(majorityPoints(players))}</p>
</section>

<style>
  section {
    --stone: 1.3rem;
    display: grid;
    align-content: space-between;
    padding: 0.3rem 0.5rem;
    border-radius: 0.7rem;
    background: #0007;
    font-size: 0.85rem;
  }
  .tag {
    background: var(--gold);
    color: var(--night);
  }
  .soft {
    font-size: 0.68rem;
    line-height: 1.2;
  }
</style>

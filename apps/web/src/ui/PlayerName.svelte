<!-- A player's mark and name, and whether they are really there. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { Table } from '../games/contract.ts';
  import { text } from '../text.ts';
  import SeatMark from './SeatMark.svelte';

  let { table, seat }: { table: Pick<Table, 'players' | 'seat'>; seat: number } = $props();
  const player = $derived(table.players[seat]);
</script>

<span class="row name">
  <SeatMark {seat} />
  <b class="clip"><bdi>{player?.name}</bdi></b>
  {#if seat === table.seat}<span class="tag">{text.you}</span>{/if}
  {#if player?.away}<span class="row away" role="img" aria-label={text.away} title={text.away}>
      <WifiOff />
    </span>{/if}
  {#if player?.bot || player?.covered}
    {const label = $derived(player.covered ? text.covered : text.bot)}
    <span class={['row bot', { away: player.covered }]} role="img" aria-label={label} title={label}>
      <Bot />
    </span>
  {/if}
</span>

<style>
  .name {
    gap: 0.3em;
    min-width: 0;
    max-width: 100%;
  }
  .bot {
    color: var(--soft);
    font-size: 0.8em;
  }
  .away {
    color: var(--bad);
    font-size: 0.8em;
  }
</style>

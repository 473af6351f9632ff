<!-- A player's mark and name, and whether they are really there. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { Table } from '../games/contract.ts';
  import { text } from '../text.ts';
  import SeatMark from './SeatMark.svelte';

  /** A longer name needs the room more than the tag does. */
  const SHORT_NAME = 4;

  let { table, seat }: { table: Pick<Table, 'players' | 'seat'>; seat: number } = $props();
  const player = $derived(table.players[seat]);
</script>

<span class="row name">
  <SeatMark {seat} />
  <b class={['clip', { own: seat === table.seat }]} title={player?.name}><bdi>{player?.name}</bdi></b>
  {#if seat === table.seat}<span class={['tag', { 'sr-only': (player?.name.length ?? 0) > SHORT_NAME }]}>
      {text.you}
    </span>{/if}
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
  .own {
    text-decoration: underline 0.12em var(--gold);
    text-underline-offset: 0.15em;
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

<!-- A player's mark and name, and whether they are really there. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { Table } from '../contract.ts';
  import { t } from '../words/text.ts';
  import SeatMark from './SeatMark.svelte';

  /** A longer name needs the room more than the tag does. */
  const SHORT_NAME = 4;

  let { table, seat }: { table: Pick<Table, 'players' | 'seat'>; seat: number } = $props();
  const player = $derived(table.players[seat]);
</script>

<span class="row name">
  <SeatMark {seat} />
  <b class={['clip', { own: seat === table.seat }]} title={player?.name} dir="auto" translate="no">
    {player?.name}
  </b>
  {#if seat === table.seat}<span class={['tag', { 'sr-only': (player?.name.length ?? 0) > SHORT_NAME }]}>
      {t('you')}
    </span>{/if}
  {#if player?.away}<span class="row away" role="img" aria-label={t('away')} title={t('away')}>
      <WifiOff />
    </span>{/if}
  {#if player?.bot || player?.covered}
    {const label = $derived(player.covered ? t('covered') : t('bot'))}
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
    text-decoration-line: underline;
    text-decoration-color: var(--accent);
    text-decoration-thickness: 0.12em;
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

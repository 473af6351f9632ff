<!-- A player's mark and name, and whether they are really there. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { Table } from '../contract.ts';
  import { t } from '../words/text.ts';
  import SeatMark from './SeatMark.svelte';
  import { keepsApart } from './short-names.ts';

  let { table, seat }: { table: Pick<Table, 'players' | 'seat' | 'shared'>; seat: number } = $props();
  const player = $derived(table.players[seat]);
  const own = $derived(seat === table.seat && !table.shared);
</script>

<span class="row name">
  <SeatMark {seat} />
  <span class="row words">
    <b
      class={['clip', { own }]}
      title={player?.name}
      dir="auto"
      translate="no"
      {@attach keepsApart(player?.name ?? '', table.players)}
    >
      {player?.name}
    </b>
    {#if own}<span class="tag">{t('you')}</span>{/if}
  </span>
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
  /* Where both do not fit, the tag wraps out of sight and the name keeps the room. */
  .words {
    flex-wrap: wrap;
    gap: 0 0.3em;
    min-width: 0;
    height: 1.25em;
    overflow: hidden;
    line-height: 1.25;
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

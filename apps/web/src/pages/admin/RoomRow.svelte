<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import type { AdminRoom } from '@tableside/protocol';
  import { nameOfGame } from '../../games/games.ts';
  import { BASE } from '../../platform/router.svelte.ts';
  import { t } from '../../words/admin.ts';
  import HostLink from './HostLink.svelte';

  let { room, adminKey, ondelete }: { room: AdminRoom; adminKey: string; ondelete: () => void } = $props();
  const { code, kind, name, game, table, stage, entries, activeAt, open } = $derived(room);
  const warning = $derived.by(() => {
    if (!table) return t(kind === 'room' ? 'sureHow' : 'sureTournamentHow');
    return t(table.unfinished ? 'sureTable.playing' : 'sureTable.over', {
      ...table,
      name: isolated(name ?? ''),
    });
  });
  let asking = $state(false);

  function confirm(): void {
    asking = false;
    ondelete();
  }
</script>

<li class={['row wrap', { table: room.tableOf }]}>
  <div class="grow">
    <p class="row wrap">
      <a href={BASE + (kind === 'room' ? `r/${code}/tv` : `t/${code}`)} target="_blank" translate="no">
        <b>{code}</b>
      </a>
      {#if kind === 'tournament'}<span class="tag">{t('tournament')}</span>{/if}
      {#if table}<span class="tag">{t('table', table)}</span>{/if}
      {#if name}<b class="clip" dir="auto" translate="no">{name}</b>{/if}
      {#if game}<span>{nameOfGame(game)}</span>{/if}
      {#if open}
        <span class="tag">{t('connected', { count: open.connected })}</span>
        {#if open.status === 'playing'}<span class="tag">{t('playing')}</span>{/if}
      {/if}
    </p>
    <p class="soft">{t('stored', { stage, entries, at: activeAt })}</p>
  </div>
  {#if !room.tableOf}<HostLink {room} {adminKey} />{/if}
  <button class="button small" aria-label={t('deleteRoom', { code })} onclick={() => (asking = true)}>
    {t('delete')}
  </button>
  {#if asking}
    <Dialog title={t(kind === 'room' ? 'sure' : 'sureTournament', { code })} onclose={() => (asking = false)}>
      <p>{warning}</p>
      <button class="button primary" onclick={() => (asking = false)}>{t('keep')}</button>
      <button class="button error" onclick={confirm}>{t('deleteNow')}</button>
    </Dialog>
  {/if}
</li>

<style>
  a {
    display: flex;
    align-items: center;
    min-height: var(--target);
  }
  p.row {
    row-gap: 0;
  }
  .table {
    margin-left: 1.25rem;
  }
  .grow {
    flex-basis: 16rem;
  }
  li {
    row-gap: 0.2rem;
    padding-bottom: 0.35rem;
    border-top: 0.0625rem solid var(--line);
  }
</style>

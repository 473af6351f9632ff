<script lang="ts">
  import { refuse } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import type { AdminRoom, AdminStatus } from '@tableside/protocol';
  import { holdingPress } from '../../platform/browser/held-press.ts';
  import { api } from '../../platform/router.svelte.ts';
  import TopBar from '../../widgets/TopBar.svelte';
  import { t } from '../../words/admin.ts';
  import type { Sentence } from '../../words/sentence.ts';
  import Figures from './Figures.svelte';
  import { withTablesGrouped } from './grouped.ts';
  import RoomRow from './RoomRow.svelte';

  const FIGURES_MS = 5000;

  let key = $state('');
  let error = $state.raw<Sentence>();
  let status = $state.raw<AdminStatus>();
  let rooms = $state.raw<AdminRoom[]>([]);
  let next = $state<string | null>(null);

  async function list(after?: string): Promise<void> {
    const page = await holdingPress(api.adminRooms(key, after));
    if (!page.ok) return refuse(explain(page.error));
    rooms = [...rooms.filter(({ code }) => after !== undefined && code <= after), ...page.value.rooms];
    ({ next } = page.value);
  }

  async function refresh(event?: Event): Promise<void> {
    event?.preventDefault();
    key = key.trim();
    // No such key can be set, and a browser would refuse to send it.
    if (/[^ -~]/.test(key)) return void (error = () => t('notAscii'));
    const found = await api.adminStatus(key);
    error = found.ok ? undefined : () => explain(found.error);
    if (!found.ok) return;
    await list();
    status = found.value;
  }

  async function remove(code: string): Promise<void> {
    const deleted = await holdingPress(api.deleteRoom(key, code));
    if (!deleted.ok) return refuse(explain(deleted.error));
    rooms = rooms.filter((room) => room.code !== code && room.tableOf !== code);
    await updateFigures();
  }

  async function updateFigures(): Promise<void> {
    const found = await api.adminStatus(key);
    if (found.ok) status = found.value;
  }

  $effect(() => {
    const timer = status && setInterval(() => void updateFigures(), FIGURES_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>{t('title')}</title></svelte:head>
<TopBar bare />
<main class="card stack">
  <div class="row">
    <h1 class="grow">{t('title')}</h1>
    {#if status}<button class="button small" onclick={refresh}>{t('refresh')}</button>{/if}
  </div>
  {#if error}<p class="error" role="alert">{error()}</p>{/if}
  {#if status}
    <Figures {status} />
    <h2>{t('rooms')}</h2>
    <ul>
      {#each withTablesGrouped(rooms) as room (room.code)}
        <RoomRow {room} adminKey={key} ondelete={() => remove(room.code)} />
      {:else}
        <li class="soft">{t('none')}</li>
      {/each}
    </ul>
    {#if next}<button class="button" onclick={() => list(next ?? '')}>{t('more')}</button>{/if}
  {:else}
    <p>{t('keyHow')}</p>
    <form class="row" onsubmit={refresh}>
      <input class="grow" type="password" aria-label={t('key')} placeholder={t('key')} bind:value={key} />
      <button class="button primary">{t('open')}</button>
    </form>
  {/if}
</main>

<style>
  main {
    width: min(52rem, 100vw - 1rem);
    margin: 0.5rem auto 2rem;
  }
  h1 {
    font-size: 1.6rem;
  }
</style>

<script lang="ts">
  import { Toast } from '@tableside/kit/shell';
  import { route } from '../platform/router.svelte.ts';
  import { savePreferences } from '../platform/storage/preferences.svelte.ts';
  import Lazy from '../widgets/Lazy.svelte';
  import { followTheme } from '../widgets/theme.svelte.ts';
  import { keepFresh } from './freshness.svelte.ts';
  import LineTrouble from './LineTrouble.svelte';

  const { address } = $derived(route);

  keepFresh();
  $effect(savePreferences);
  followTheme();
</script>

<LineTrouble />
{#key address}
  {#if address.page === 'home'}
    <Lazy load={import('../pages/home/Home.svelte')}>
      {#snippet children({ default: Home })}<Home />{/snippet}
    </Lazy>
  {:else if address.page === 'verify' || address.page === 'replay'}
    {const stored = $derived(address.page === 'replay' ? address : undefined)}
    <Lazy load={import('../pages/replay/ReplayPage.svelte')}>
      {#snippet children({ default: ReplayPage })}<ReplayPage {stored} />{/snippet}
    </Lazy>
  {:else if address.page === 'room' || address.page === 'tv'}
    {const { code, page } = $derived(address)}
    <Lazy load={import('../pages/room/RoomPage.svelte')}>
      {#snippet children({ default: RoomPage })}<RoomPage {code} tv={page === 'tv'} />{/snippet}
    </Lazy>
  {:else if address.page === 'tournament'}
    {const { code } = $derived(address)}
    <Lazy load={import('../pages/tournament/hall/TournamentPage.svelte')}>
      {#snippet children({ default: TournamentPage })}<TournamentPage {code} />{/snippet}
    </Lazy>
  {:else if address.page === 'wall'}
    {const { code } = $derived(address)}
    <Lazy load={import('../pages/tournament/wall/WallPage.svelte')}>
      {#snippet children({ default: WallPage })}<WallPage {code} />{/snippet}
    </Lazy>
  {:else if address.page === 'admin'}
    <Lazy load={import('../pages/admin/AdminPage.svelte')}>
      {#snippet children({ default: AdminPage })}<AdminPage />{/snippet}
    </Lazy>
  {:else if address.page === 'device'}
    <Lazy load={import('../pages/device/DevicePage.svelte')}>
      {#snippet children({ default: DevicePage })}<DevicePage />{/snippet}
    </Lazy>
  {:else if address.page === 'learn'}
    {const { game } = $derived(address)}
    <Lazy load={import('../pages/learn/LearnPage.svelte')}>
      {#snippet children({ default: LearnPage })}<LearnPage id={game} />{/snippet}
    </Lazy>
  {:else if address.page === 'install'}
    <Lazy load={import('../pages/install/InstallPage.svelte')}>
      {#snippet children({ default: InstallPage })}<InstallPage />{/snippet}
    </Lazy>
  {:else}
    <Lazy load={import('./Nowhere.svelte')}>
      {#snippet children({ default: Nowhere })}<Nowhere isRoom={address.page === 'no-room'} />{/snippet}
    </Lazy>
  {/if}
{/key}
<Toast />
{#if 'serviceWorker' in navigator && import.meta.env.PROD}
  {#await import('./Worker.svelte').catch(() => undefined) then found}
    {#if found}<found.default />{/if}
  {/await}
{/if}

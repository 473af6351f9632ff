<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import TryCode from './home/TryCode.svelte';
  import { preferences, savePreferences } from './preferences.svelte.ts';
  import { route } from './router.svelte.ts';
  import { t } from './text.ts';
  import Lazy from './ui/Lazy.svelte';
  import Message from './ui/Message.svelte';
  import Toast from './ui/Toast.svelte';

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  const { address } = $derived(route);

  $effect(savePreferences);
  $effect(() => {
    const { theme } = preferences;
    document.documentElement.dataset.theme = theme === 'auto' && prefersDark.current ? 'dark' : theme;
  });
</script>

{#key address}
  {#if address.page === 'home'}
    <Lazy load={import('./home/Home.svelte')}>
      {#snippet children({ default: Home })}<Home />{/snippet}
    </Lazy>
  {:else if address.page === 'verify' || address.page === 'replay'}
    {const stored = $derived(address.page === 'replay' ? address : undefined)}
    <Lazy load={import('./replay/ReplayPage.svelte')}>
      {#snippet children({ default: ReplayPage })}<ReplayPage {stored} />{/snippet}
    </Lazy>
  {:else if address.page === 'room' || address.page === 'tv'}
    {const { code, page } = $derived(address)}
    <Lazy load={import('./room/RoomPage.svelte')}>
      {#snippet children({ default: RoomPage })}<RoomPage {code} tv={page === 'tv'} />{/snippet}
    </Lazy>
  {:else if address.page === 'tournament'}
    {const { code } = $derived(address)}
    <Lazy load={import('./tournament/TournamentPage.svelte')}>
      {#snippet children({ default: TournamentPage })}<TournamentPage {code} />{/snippet}
    </Lazy>
  {:else if address.page === 'wall'}
    {const { code } = $derived(address)}
    <Lazy load={import('./wall/WallPage.svelte')}>
      {#snippet children({ default: WallPage })}<WallPage {code} />{/snippet}
    </Lazy>
  {:else if address.page === 'admin'}
    <Lazy load={import('./admin/AdminPage.svelte')}>
      {#snippet children({ default: AdminPage })}<AdminPage />{/snippet}
    </Lazy>
  {:else if address.page === 'no-room'}
    <Message title={t('noRoom')} detail={t('noRoomWhy')}><TryCode /></Message>
  {:else}
    <Message title={t('nowhere')} detail={t('nowhereWhy')}><TryCode /></Message>
  {/if}
{/key}
<Toast />

<script lang="ts">
  import { readCode } from '@tableside/protocol';
  import { MediaQuery } from 'svelte/reactivity';
  import Home from './home/Home.svelte';
  import JoinBox from './home/JoinBox.svelte';
  import { preferences } from './preferences.svelte.ts';
  import { route } from './router.svelte.ts';
  import { save } from './storage.ts';
  import { text } from './text.ts';
  import Lazy from './ui/Lazy.svelte';
  import Message from './ui/Message.svelte';
  import Toast from './ui/Toast.svelte';

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  const [section, typed = '', page, number] = $derived(route.parts);
  const code = $derived(readCode(decodeURIComponent(typed)));

  $effect(() => save('preferences', preferences));
  $effect(() => {
    const { theme } = preferences;
    document.documentElement.dataset.theme = theme === 'auto' && prefersDark.current ? 'dark' : theme;
  });
</script>

{#key route.parts}
  {#if section === 'verify' || (code && page === 'matches')}
    <Lazy load={import('./replay/ReplayPage.svelte')}>
      {#snippet children({ default: ReplayPage })}<ReplayPage {code} number={Number(number)} />{/snippet}
    </Lazy>
  {:else if code}
    <Lazy load={import('./room/RoomPage.svelte')}>
      {#snippet children({ default: RoomPage })}<RoomPage {code} tv={page === 'tv'} />{/snippet}
    </Lazy>
  {:else if section === 'r'}
    <Message title={text.noRoom} detail={text.noRoomWhy}><JoinBox /></Message>
  {:else}
    <Home />
  {/if}
{/key}
<Toast />

<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings-2';
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-x';
  import type { Snippet } from 'svelte';
  import { preferences } from '../preferences.svelte.ts';
  import { BASE } from '../router.svelte.ts';
  import { text } from '../text.ts';
  import PreferencesDialog from './PreferencesDialog.svelte';

  let { title, children }: { title?: string; children?: Snippet } = $props();
  let open = $state(false);
</script>

<header class="row">
  <a class="row" href={BASE} aria-label={text.home}><img src="{BASE}icon.svg" alt="" /></a>
  {#if title}<h1 class="clip grow">{title}</h1>{:else}<span class="display grow">{text.name}</span>{/if}
  {@render children?.()}
  <button
    class="button quiet icon"
    aria-label={preferences.muted ? text.unmute : text.mute}
    onclick={() => (preferences.muted = !preferences.muted)}
  >
    {#if preferences.muted}<VolumeOff />{:else}<Volume />{/if}
  </button>
  <button class="button quiet icon" aria-label={text.settings} onclick={() => (open = true)}>
    <Settings />
  </button>
</header>
{#if open}<PreferencesDialog onclose={() => (open = false)} />{/if}

<style>
  header {
    gap: 0.25rem;
    height: var(--bar);
    padding: 0 0.5rem 0 0.3rem;
  }
  a {
    flex: none;
    justify-content: center;
    width: 2.75rem;
    height: 2.75rem;
  }
  img {
    width: 1.9rem;
  }
  h1,
  span {
    font-size: 1.3rem;
    line-height: 1.4;
  }
  @media (width < 800px) {
    header {
      gap: 0;
    }
    h1 {
      font-size: 1.05rem;
    }
  }
</style>

<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings-2';
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-x';
  import type { Snippet } from 'svelte';
  import { languageToOffer } from '../platform/language/choice.svelte.ts';
  import LanguageOffer from './LanguageOffer.svelte';
  import { preferences } from '../platform/storage/preferences.svelte.ts';
  import { BASE } from '../platform/router.svelte.ts';
  import { t } from '../words/common.ts';
  import { later } from './later.ts';

  interface Props {
    title?: string;
    /** It has nothing of the page's own in it, and lies on the plain page. */
    bare?: boolean;
    /** On a tall window it leaves out the way home and the settings, which the page offers elsewhere. */
    crowded?: boolean;
    /** A notice needs the room that the offer of a language would take. */
    busy?: boolean;
    children?: Snippet;
  }
  let { title, bare = false, crowded = false, busy = false, children }: Props = $props();
  let open = $state(false);
</script>

<header class={['row', { bare, crowded, offering: languageToOffer() }]}>
  <a class="row spare" href={BASE} aria-label={t('home')}><img src="{BASE}icon.svg" alt="" /></a>
  {#if title}<h1 class="clip" dir="auto">{title}</h1>{:else}<span class="display grow clip" translate="no">
      Tableside
    </span>{/if}
  {#if !busy}<LanguageOffer />{/if}
  {@render children?.()}
  <button
    class="button quiet icon mute"
    aria-label={preferences.muted ? t('unmute') : t('mute')}
    onclick={() => (preferences.muted = !preferences.muted)}
  >
    {#if preferences.muted}<VolumeOff />{:else}<Volume />{/if}
  </button>
  <button class="button quiet icon spare" aria-label={t('settings')} onclick={() => (open = true)}>
    <Settings />
  </button>
</header>
{#if open}
  {#await later(import('./PreferencesDialog.svelte')) then found}
    {#if found}<found.default onclose={() => (open = false)} />{/if}
  {/await}
{/if}

<style>
  header {
    gap: 0.125rem;
    min-height: var(--target);
    padding: 0 0.25rem;
  }
  header:not(.bare) {
    background: var(--bar, var(--card));
    box-shadow: var(--lift);
  }
  a {
    flex: none;
    justify-content: center;
    width: var(--target);
    height: var(--target);
  }
  img {
    width: 1.8rem;
  }
  h1,
  span {
    margin-right: 0.5rem;
    font-size: 1.25rem;
    white-space: nowrap;
  }
  h1 {
    flex: none;
    max-width: max(14rem, 27vw);
    line-height: 1.4;
  }
  @media (--compact) {
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (--tall) {
    header {
      gap: 0;
      min-height: max(var(--target), 2.625rem);
      padding: 0;
    }
    .crowded .spare,
    .offering .mute,
    header:not(.bare) .mute {
      display: none;
    }
  }
</style>

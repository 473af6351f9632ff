<!-- A whole page that says one thing: loading, not found, refused. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import LanguageOffer from './LanguageOffer.svelte';
  import { HANGING_MS } from '../platform/missing-parts.svelte.ts';
  import { BASE } from '../platform/router.svelte.ts';
  import { t } from '../words/common.ts';

  interface Props {
    title: string;
    detail?: string;
    busy?: boolean;
    retry?: boolean;
    /** It has an answer of its own, which comes before the way home. */
    asks?: boolean;
    children?: Snippet;
  }
  let { title, detail, busy = false, retry = false, asks = false, children }: Props = $props();
  let hasLasted = $state(false);
  /** A wait that goes on with no known cause needs a way out. */
  const hangs = $derived(busy && hasLasted && !detail);

  $effect(() => {
    const timer = setTimeout(() => (hasLasted = true), HANGING_MS);
    return () => clearTimeout(timer);
  });
</script>

<main class={['stack', { busy, asks }]}>
  <img src="{BASE}icon.svg" alt="" />
  <h1>{title}</h1>
  {#if detail}<p role="status">{detail}</p>{/if}
  {@render children?.()}
  {#if !busy || hangs}
    <div class="row">
      {#if retry || hangs}<button class="button" onclick={() => location.reload()}>{t('reload')}</button>{/if}
      <a class={['button', { primary: !asks }]} href={BASE}>{t('backHome')}</a>
    </div>
    <LanguageOffer />
  {/if}
</main>

<style>
  main {
    align-items: center;
    justify-content: center;
    gap: 1rem;
    min-height: 90dvh;
    padding: 1.5rem;
    text-align: center;
  }
  p {
    max-width: 28rem;
    color: var(--soft);
  }
  img {
    width: 3.5rem;
  }
  @media (--short) {
    .asks {
      gap: 0.4rem;
      padding-block: 0.5rem;
    }
    .asks img {
      display: none;
    }
  }
  .busy {
    animation: rise 0.3s 0.3s backwards;
  }
  .busy img {
    animation: throb 1s infinite;
  }
</style>

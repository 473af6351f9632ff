<!-- A whole page that says one thing: loading, not found, refused. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { BASE } from '../router.svelte.ts';
  import { text } from '../text.ts';
  import SeatMark from './SeatMark.svelte';

  interface Props {
    title: string;
    detail?: string;
    busy?: boolean;
    retry?: boolean;
    children?: Snippet;
  }
  let { title, detail, busy = false, retry = false, children }: Props = $props();
</script>

<main class={['stack', { busy }]}>
  <div class="row pieces">
    {#each [0, 1, 2, 3] as seat (seat)}<span style:--order={seat}><SeatMark {seat} /></span>{/each}
  </div>
  <h1>{title}</h1>
  {#if detail}<p role="status">{detail}</p>{/if}
  {@render children?.()}
  {#if !busy}
    <div class="row">
      {#if retry}<button class="button" onclick={() => location.reload()}>{text.reload}</button>{/if}
      <a class="button primary" href={BASE}>{text.backHome}</a>
    </div>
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
  .pieces {
    font-size: 2rem;
  }
  span {
    display: flex;
    rotate: calc(var(--order) * 47deg - 20deg);
    translate: 0 calc(var(--order) * var(--order) * 0.08rem);
  }
  .busy {
    animation: rise 0.3s 0.3s backwards;
  }
  .busy span {
    rotate: none;
    translate: none;
    animation: throb 1s calc(var(--order) * 0.15s) infinite;
  }
</style>

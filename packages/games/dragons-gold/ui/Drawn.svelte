<!-- Cards that have just been drawn, face up. Its parent is a size container. -->
<script lang="ts">
  import type { Card } from '../rules/index.ts';
  import CardFace from './CardFace.svelte';

  let { cards }: { cards: Card[] } = $props();
  const many = $derived(cards.length > 3);
</script>

<ul class={{ many }}>
  {#each cards as card, index (index)}
    <li style:animation-delay="{index * 0.2}s"><CardFace {card} shape="tall" explained={!many} /></li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: var(--gap);
    font-size: clamp(0.75rem, min(6cqh, 3.4cqw), 1.3rem);
  }
  li {
    display: grid;
    flex: 0 1 max(14em, 72cqh);
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    animation: pop 0.5s var(--spring) backwards;
  }
  ul:not(.many) li {
    align-self: center;
    height: min(100%, 19em);
  }
  .many {
    flex-wrap: wrap;
  }
  .many li {
    flex-basis: 6.5em;
  }
</style>

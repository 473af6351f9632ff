<!-- Cards that have just been drawn, face up. Its parent is a size container. -->
<script lang="ts">
  import { Art } from '@tableside/kit';
  import type { Card } from '../rules/index.ts';
  import { CARD_ART } from './art.ts';
  import { t } from './text.ts';

  let { cards }: { cards: Card[] } = $props();
</script>

<ul class={{ many: cards.length > 3 }}>
  {#each cards as card, index (index)}
    <li class="piece" style:animation-delay="{index * 0.2}s">
      <span><Art outline={CARD_ART[card]} /></span><b class="display">{t(`card.${card}`)}</b>
      <p>{t(`card.${card}.does`)}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: var(--gap);
    font-size: clamp(0.75rem, min(6cqh, 3.4cqw), 1.3rem);
    line-height: 1.1;
  }
  li {
    display: grid;
    flex: 0 1 15em;
    place-content: center;
    justify-items: center;
    gap: 0.3em;
    padding: 0 0.4em;
    border: 0.125rem solid #e3c9ff;
    border-radius: var(--round);
    background: radial-gradient(#7a45c4, #47227d);
    color: #fff;
    text-align: center;
    animation: pop 0.5s var(--spring) backwards;
  }
  span {
    font-size: min(36cqh, 20cqw);
  }
  b {
    font-size: 1.15em;
  }
  .many {
    flex-wrap: wrap;
  }
  .many li {
    flex-basis: 6.5em;
  }
  .many span {
    font-size: min(18cqh, 10cqw);
  }
  .many p {
    display: none;
  }
</style>

<!-- A special card: its picture, its name and, where there is room, what it does. -->
<script lang="ts">
  import { Art, Card as KitCard } from '@tableside/kit';
  import type { Card } from '../rules/index.ts';
  import { CARD_ART, CARD_COLOURS } from './art.ts';
  import { t } from './text.ts';

  interface Props {
    card: Card;
    /** A `tall` one has its picture above its words. */
    shape: 'tall' | 'wide';
    explained?: boolean;
    count?: number;
    /** It cannot be played just now. */
    dim?: boolean;
  }
  let { card, shape, explained = false, count = 1, dim = false }: Props = $props();
</script>

<KitCard fill tint="#d9a441" corner={count > 1 ? `×${count}` : undefined} {dim}>
  <span class={['face', shape, { dim }]} style:--tint={CARD_COLOURS[card]}>
    <span class="picture"><Art outline={CARD_ART[card]} /></span>
    <span class="words">
      <b class={{ display: explained }}>{t(`card.${card}`)}</b>
      {#if explained}<span>{t(`card.${card}.does`)}</span>{/if}
    </span>
  </span>
</KitCard>

<style>
  .face {
    display: grid;
    place-self: stretch;
    background: linear-gradient(#fbf0d6, #e9d3a4);
    color: #2b1a0c;
    font-weight: 650;
    line-height: 1.08;
  }
  .tall {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    text-align: center;
  }
  .wide {
    grid-template: minmax(0, 1fr) / minmax(1.6rem, 24%) minmax(0, 1fr);
    text-align: left;
  }
  .picture {
    display: grid;
    place-items: center;
    background: radial-gradient(var(--tint), color-mix(in srgb, var(--tint) 35%, #140b08));
    box-shadow: inset 0 0 0.5em #000a;
    color: #fff6dc;
    container-type: size;
  }
  .picture > :global(svg) {
    font-size: 80cqmin;
    filter: drop-shadow(0 0.0625rem 0.0625rem #000);
  }
  .words {
    display: grid;
    align-content: center;
    gap: 0.15em;
    padding: 0.15em 0.3em;
    overflow-wrap: anywhere;
  }
  b:not(.display) {
    font-size: max(0.75rem, 0.85em);
  }
  .display {
    font-size: 1.15em;
  }
  .dim {
    background: none;
  }
  .dim .picture {
    filter: saturate(0.4) brightness(0.8);
  }
</style>

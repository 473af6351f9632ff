<!-- A special card: its picture, its name and, where there is room, what it does. -->
<script lang="ts">
  import { Art } from '@tableside/kit';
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

<span class={['face piece', shape, { dim }]} style:--tint={CARD_COLOURS[card]}>
  <span class="picture"><Art outline={CARD_ART[card]} /></span>
  <span class="words">
    <b class={{ display: explained }}>{t(`card.${card}`)}</b>
    {#if explained}<span>{t(`card.${card}.does`)}</span>{/if}
  </span>
  {#if count > 1}<i translate="no">×{count}</i>{/if}
</span>

<style>
  .face {
    position: relative;
    display: grid;
    min-height: 0;
    overflow: hidden;
    border: 0.125rem solid #d9a441;
    border-radius: 0.55em;
    background: linear-gradient(#fbf0d6, #e9d3a4);
    box-shadow: 0 0.125rem 0.4rem #0009;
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
    border-color: #8a7457;
    border-style: dashed;
    background: #cdbfa3;
  }
  .dim .picture {
    filter: saturate(0.4) brightness(0.8);
  }
  i {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0 0.2em;
    border-bottom-right-radius: 0.4em;
    background: #2b1a0c;
    color: #fff;
    font-style: normal;
    font-weight: 900;
  }
</style>

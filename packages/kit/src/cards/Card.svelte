<!-- A playing card, as high as `--card-height`. It turns over when `faceDown` changes. Its face is a size container. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './text.ts';

  interface Props {
    /** What a screen reader says of its face. In a `Hand` or a `Discard`, they say it. */
    label?: string;
    faceDown?: boolean;
    /** The colour of its edge. */
    tint?: string;
    /** It stays in sight when cards overlap. */
    corner?: string | number;
    /** It cannot be played just now. */
    dim?: boolean;
    /** It takes the size and the shape of its parent. */
    fill?: boolean;
    /** A picture for its back, whose colour is `--card-back`. */
    back?: Snippet;
    children?: Snippet;
  }
  let { label, faceDown = false, tint, corner, dim = false, fill = false, back, children }: Props = $props();
  const said = $derived(faceDown ? t('faceDown') : label);
</script>

<span
  class={['playing piece', { faceDown, dim, fill }]}
  role={said && 'img'}
  aria-label={said}
  style:--edge={tint}
>
  <!-- Nothing of a face that is down is in the page, so it can be neither found nor read out. -->
  {#if faceDown}
    <span class="back">{@render back?.()}</span>
  {:else}
    <span class="face">
      {@render children?.()}
      {#if corner !== undefined}<b translate="no">{corner}</b>{/if}
    </span>
  {/if}
</span>

<style>
  .playing {
    display: grid;
    flex: none;
    width: calc(var(--card-height, 7em) * 5 / 7);
    height: var(--card-height, 7em);
    border-radius: min(0.55em, var(--card-height, 7em) / 9);
    transform: perspective(40rem) rotateY(0);
    transition: transform 0.25s ease-out;
  }
  .fill {
    width: 100%;
    height: 100%;
  }
  /* Each side is drawn as the card comes round to it. */
  .faceDown {
    transform: perspective(40rem) rotateY(180deg);
  }
  .face,
  .back {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    overflow: hidden;
    border-radius: inherit;
    box-shadow: 0 0.125rem 0.35rem #0007;
    container-type: size;
    backface-visibility: hidden;
  }
  .face {
    border: 0.125rem solid var(--edge, #d8cdb6);
    background: var(--card-face, #fffdf6);
    color: #23201c;
  }
  .dim .face {
    border-color: #8a7457;
    border-style: dashed;
    background: #cdbfa3;
  }
  .back {
    border: 0.125rem solid #fffdf6;
    background: repeating-linear-gradient(45deg, #fff2 0 0.2rem, #0000 0 0.45rem), var(--card-back, #0f5c5a);
    color: #fffdf6;
    scale: -1 1;
    backface-visibility: visible;
  }
  .back > :global(svg) {
    font-size: 70cqmin;
  }
  b {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0 0.25em;
    border-bottom-right-radius: 0.4em;
    background: #2b1a0c;
    color: #fff;
    font-size: max(0.75rem, 1em, 17cqmin);
    font-weight: 900;
    line-height: 1.15;
  }
</style>

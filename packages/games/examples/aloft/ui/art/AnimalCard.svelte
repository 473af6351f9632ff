<script lang="ts">
  import { Art, Card } from '@tableside/kit';
  import { animalOf } from '../animals.ts';
  import { cardName, nameOf } from '../text.ts';
  import Back from './Back.svelte';

  /** Without a weight it lies face down. */
  let { weight }: { weight?: number } = $props();
  const animal = $derived(weight === undefined ? undefined : animalOf(weight));
</script>

<Card faceDown={!animal} tint={animal?.deep} label={weight === undefined ? undefined : cardName(weight)}>
  {#snippet back()}<Back />{/snippet}
  {#if animal && weight !== undefined}
    <div style:--pale={animal.pale} style:color={animal.deep}>
      <b class="display">{weight}</b>
      <Art outline={animal.outline} />
      <span>{nameOf(weight)}</span>
    </div>
  {/if}
</Card>

<style>
  div {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: radial-gradient(circle at 56% 58%, #fffdf6 0 25cqh, transparent 25.5cqh), var(--pale);
  }
  b {
    position: absolute;
    top: 2cqh;
    left: 6cqh;
    font-size: max(0.8125rem, 32cqh);
    line-height: 1;
  }
  div > :global(svg) {
    position: absolute;
    top: 33cqh;
    left: calc(56% - 24cqh);
    width: 48cqh;
    height: 48cqh;
  }
  span {
    position: absolute;
    inset: auto 0 2cqh;
    font-size: max(0.75rem, 11cqh);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
  }
  @container (height < 5.625rem) {
    span {
      display: none;
    }
    div > :global(svg) {
      top: 42cqh;
    }
    b {
      font-size: max(0.875rem, 42cqh);
    }
    div {
      background: var(--pale);
    }
  }
  @container (height < 2.125rem) {
    div > :global(svg) {
      display: none;
    }
    b {
      inset: 0;
      align-content: center;
      text-align: center;
    }
  }
</style>

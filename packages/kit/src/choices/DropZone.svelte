<!-- A place on the board that takes the piece in hand, whether it is dragged there or the place is pressed. -->
<script lang="ts" generics="Move">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Table } from '../contract.ts';
  import Choice from './Choice.svelte';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    table: Pick<Table<unknown, Move>, 'why' | 'play' | 'suggested'>;
    /** What putting the piece here would do. Without it the zone is only a place. */
    offer?: { label: string; sign?: string; move?: Move; why?: string; onchoose?: () => void };
    children: Snippet;
  }
  let { table, offer, children, class: classes, ...rest }: Props = $props();
</script>

<div role="group" class={['zone', classes]} data-drop {...rest}>
  {@render children()}
  {#if offer}
    {const { label, sign, ...choice } = $derived(offer)}
    <Choice class="put" data-put aria-label={label} {table} {...choice}>
      {#if sign}<span aria-hidden="true">{sign}</span>{/if}
    </Choice>
  {/if}
</div>

<style>
  .zone {
    position: relative;
  }
  .zone > :global(.put) {
    position: absolute;
    inset: -0.125rem;
    z-index: 1;
    display: grid;
    place-items: var(--sign, end);
    padding: 0.2rem;
    border-radius: inherit;
  }
  .zone > :global(.put[aria-disabled='false']) {
    border: 0.1875rem dashed var(--gold);
  }
  .zone > :global(.put[aria-disabled='false']:hover),
  .zone:global([data-over] > .put[aria-disabled='false']) {
    border-style: solid;
    box-shadow:
      0 0 1.2rem var(--gold),
      inset 0 0 1.2rem #ffc94d66;
  }
  span {
    padding: 0.1em 0.6em;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--night);
    font-size: 0.875rem;
    font-weight: 900;
  }
  :global([aria-disabled='true']) > span {
    display: none;
  }
  @media (--compact) {
    span {
      font-size: 0.75rem;
    }
  }
  @media (forced-colors: active) {
    .zone > :global(.put) {
      background: none;
      forced-color-adjust: none;
    }
  }
</style>

<script lang="ts">
  import { COLOURS, holds, plus, sizeOf, stonesOf, type Stones as Heap } from '@tableside/rules/dragons-gold';
  import Choice from '../../ui/Choice.svelte';
  import Stone from './Stone.svelte';
  import Stones from './Stones.svelte';
  import { making, type CaveTable } from './table.ts';
  import { text } from './text.ts';

  let { table, seat }: { table: CaveTable; seat: number } = $props();
  let to = $derived((seat + 1) % table.players.length);
  let draft = $state.raw<Record<'give' | 'want', Heap>>({ give: {}, want: {} });
  const offering = $derived(making(table, { type: 'offer', to, ...draft }));
  const clear = (): void => void (draft = { give: {}, want: {} });
</script>

<div class="stack form">
  <label class="field">
    <b>{text.partner}</b>
    <select class="grow" bind:value={to}>
      {#each table.players as { name }, other (other)}{#if other !== seat}<option value={other}>
            {name}
          </option>{/if}{/each}
    </select>
  </label>
  {#each [['give', text.give], ['want', text.get]] as const as [side, label] (side)}
    <div class="stack pan">
      <div class="row chosen">
        <b>{label}</b>
        {#if sizeOf(draft[side]) > 0}<Stones stones={draft[side]} counted />{:else}<span class="soft">
            {text.tapToAdd}
          </span>{/if}
      </div>
      <div class="row wrap palette">
        {#each COLOURS as colour (colour)}
          {const more = $derived(plus(draft[side], stonesOf(colour)))}
          <button
            class="button icon"
            aria-label={text.addTo(label, colour)}
            disabled={side === 'give' && !holds(table.view.hoard ?? {}, more)}
            onclick={() => (draft = { ...draft, [side]: more })}
          >
            <Stone {colour} />
          </button>
        {/each}
      </div>
    </div>
  {/each}
  <div class="row">
    <Choice
      class="button primary"
      why={offering.why}
      onchoose={() => {
        offering.onchoose();
        clear();
      }}
    >
      {text.offer}
    </Choice>
    <button class="button quiet" onclick={clear}>{text.clear}</button>
  </div>
</div>

<style>
  .form {
    gap: 0.4rem;
  }
  .pan {
    flex: 1;
    justify-content: center;
    gap: 0.2rem;
    padding: 0.35rem 0.5rem;
    border: 0.125rem solid #8a5a2b;
    border-radius: var(--round);
    background: radial-gradient(#5a3212, #2a150a 85%);
  }
  .chosen {
    min-height: 1.6rem;
  }
  .soft {
    font-size: 0.8rem;
  }
  .palette {
    gap: 0.15rem;
  }
</style>

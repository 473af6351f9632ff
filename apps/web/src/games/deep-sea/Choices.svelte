<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { at } from '@tableside/rules/basics';
  import { refusal, type Move } from '@tableside/rules/deep-sea';
  import { text as common } from '../../text.ts';
  import Choice from '../../ui/Choice.svelte';
  import { whyNot } from '../voice.ts';
  import Chip from './Chip.svelte';
  import type { SeaTable } from './table.ts';
  import { text } from './text.ts';

  let { table, seat }: { table: SeaTable; seat: number } = $props();
  const { step, path, divers } = $derived(table.view);
  const { depth, heading, carried } = $derived(at(divers, seat));
  const here = $derived(path[depth - 1] ?? []);

  const making = (move: Move): { why: string | undefined; onchoose: () => void } => ({
    why: table.pending.length > 0 ? common.sending : whyNot(table, refusal, move),
    onchoose: () => table.play(move),
  });
</script>

<div class="row wrap">
  {#if step === 'roll' && heading === 'up'}
    <Choice class="button primary" {...making({ type: 'roll', turnBack: false })}>
      <ArrowUp />{text.swimUp}
    </Choice>
  {:else if step === 'roll'}
    <Choice class="button primary" {...making({ type: 'roll', turnBack: false })}>
      <ArrowDown />{depth === 0 ? text.dive : text.deeper}
    </Choice>
    <Choice {...making({ type: 'roll', turnBack: true })}><ArrowUp />{text.turnBack}</Choice>
  {:else if here.length > 0}
    <Choice class="button primary" aria-label={text.take} {...making({ type: 'take' })}>
      <Chip item={here} />{text.take}
    </Choice>
    <Choice {...making({ type: 'pass' })}>{text.leave}</Choice>
  {:else}
    <Choice class="button primary" {...making({ type: 'pass' })}>{text.keep}</Choice>
    {#each carried as item, index (index)}
      <Choice
        class="button icon"
        aria-label={text.drop(item)}
        title={text.drop(item)}
        {...making({ type: 'drop', item: index })}
      >
        <Chip {item} />
      </Choice>
    {/each}
  {/if}
</div>

<style>
  div {
    --chip: 2.1rem;
    justify-content: center;
    gap: 0.4rem;
  }
</style>

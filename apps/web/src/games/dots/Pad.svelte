<script lang="ts">
  import { DEALT, HIGHEST, NUMBERS, refusal, SEATS } from '@tableside/rules/dots';
  import { text as common } from '../../text.ts';
  import Choice from '../../ui/Choice.svelte';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { refuse } from '../../ui/toast.svelte.ts';
  import { voiceOf, whyNot } from '../voice.ts';
  import type { DotsTable } from './table.ts';
  import { text } from './text.ts';

  let { table }: { table: DotsTable } = $props();
  const { view } = $derived(table);
  let typed = $state('');

  const why = (number: number): string | undefined =>
    table.pending.length > 0 ? common.sending : whyNot(table, refusal, { type: 'add', number });

  function add(number: number): void {
    typed = '';
    const fault = number >= 1 && number <= HIGHEST ? why(number) : text.range;
    if (fault) refuse(fault);
    else table.play({ type: 'add', number });
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (
      table.seat === null ||
      ctrlKey ||
      metaKey ||
      altKey ||
      (target as Element).closest('input, select, dialog')
    )
      return;
    if (/^\d$/.test(key)) typed = typed.length === 1 ? typed + key : key;
    else if (key === 'Backspace' || key === 'Escape') typed = '';
    else if (key === 'Enter' && typed) {
      event.preventDefault();
      add(Number(typed));
    }
  }
</script>

<svelte:window {onkeydown} />

<h2>{view.numbers ? text.pad : text.padWatching}</h2>
<div class="pad">
  {#each NUMBERS as number (number)}
    {const index = $derived(view.numbers?.indexOf(number) ?? -1)}
    {const kind = $derived(index < 0 ? undefined : index < DEALT ? text.dealt : text.addedKey)}
    {const owners = $derived(
      SEATS.filter((seat) => seat !== table.seat && view.found?.[seat]?.includes(number)),
    )}
    {const miss = $derived(
      !kind && owners.length === 0 && view.guesses?.some((list) => list.includes(number)),
    )}
    {const notes = $derived(
      [kind, miss && text.missKey, owners.length > 0 && text.dealtTo(owners.map(voiceOf(table).name))].filter(
        Boolean,
      ),
    )}
    <Choice
      class=""
      why={why(number)}
      aria-label={[text.add(number), ...notes].join(', ')}
      onchoose={() => add(number)}
    >
      <span
        class={[
          'key display',
          {
            dealt: index >= 0 && index < DEALT,
            added: index >= DEALT,
            miss,
            live: !why(number),
            typed: Number(typed) === number || table.pending[0]?.number === number,
          },
        ]}
      >
        {number}
        <span class="owners">
          {#each owners as seat (seat)}<SeatMark {seat} />{/each}
        </span>
      </span>
    </Choice>
  {/each}
</div>
{#if view.numbers}
  <p class="row soft legend">
    <i class="dealt"></i>{text.dealt}<i class="added"></i>{text.addedKey}{#if view.guesses}<s>
        7
      </s>{text.missKey}{/if}
  </p>
  <p class="soft keys" aria-live="polite">{typed ? text.typed(typed) : text.type}</p>
{:else}
  <p class="soft">{text.secret}</p>
{/if}

<style>
  h2 {
    font-size: 1.05rem;
  }
  .pad {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(4, 1fr);
    align-content: space-evenly;
    gap: 0.4rem;
  }
  .key {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    max-height: 100%;
    margin: auto;
    min-height: 2.75rem;
    border: 0.125rem solid var(--line);
    border-radius: 0.7rem;
    color: var(--soft);
    font-size: 1.4rem;
    transition:
      translate 0.1s,
      border-color 0.2s;
  }
  .live {
    border-color: var(--accent);
    box-shadow: 0 0.1875rem 0 var(--accent);
    color: var(--ink);
  }
  .live:hover,
  .typed {
    translate: 0 -0.125rem;
    background: var(--glow);
  }
  .dealt {
    border-color: transparent;
    background: var(--ink);
    color: var(--paper);
  }
  .added {
    border: 0;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .key.added {
    animation: pop 0.4s var(--spring);
  }
  .miss {
    border-style: dashed;
    color: var(--soft);
    text-decoration: line-through;
  }
  .owners {
    position: absolute;
    top: -0.35rem;
    right: -0.25rem;
    display: flex;
    font-size: 0.85rem;
  }
  .legend {
    justify-content: center;
    gap: 0.3rem;
  }
  i {
    width: 0.85rem;
    height: 0.85rem;
    border-radius: 0.2rem;
  }
  i.added,
  s {
    margin-left: 0.4rem;
  }
  p {
    font-size: 0.78rem;
    text-align: center;
  }
  @media (width < 800px) {
    .pad {
      grid-template-columns: repeat(5, 1fr);
    }
    .key {
      width: 3rem;
    }
    h2,
    .keys {
      display: none;
    }
  }
</style>

<script lang="ts">
  import { at } from '@tableside/rules/basics';
  import { ADVENTURERS, STRENGTH, type Adventurer } from '@tableside/rules/dragons-gold';
  import Art from '../../ui/Art.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { draggable } from '../../ui/drag.ts';
  import { seatColour } from '../../ui/shapes.ts';
  import { refuse } from '../../ui/toast.svelte.ts';
  import { ADVENTURER_ART } from './art.ts';
  import { making, type CaveTable, type Making } from './table.ts';
  import { text } from './text.ts';

  interface Props {
    table: CaveTable;
    seat: number;
    chosen: Adventurer | undefined;
    onchoose: (adventurer: Adventurer) => void;
  }
  let { table, seat, chosen, onchoose }: Props = $props();
  const { adventurers } = $derived(at(table.view.players, seat));
  const sending = (adventurer: Adventurer, dragon = table.view.dragons.findIndex(Boolean)): Making =>
    making(table, { type: 'place', adventurer, dragon });

  function drop(adventurer: Adventurer, target: string): void {
    const { why, onchoose: send } = sending(adventurer, Number(target));
    if (why) refuse(why);
    else send();
  }
</script>

<div class="party" role="group" aria-label={text.adventurers} style:--seat={seatColour(seat)}>
  {#each ADVENTURERS as kind (kind)}
    <Choice
      class="adventurer {adventurers[kind]}"
      aria-pressed={chosen === kind}
      why={sending(kind).why}
      onchoose={() => onchoose(kind)}
      {@attach draggable((target) => drop(kind, target))}
    >
      <b class="display">{STRENGTH[kind] + (chosen === kind ? table.view.bonus : 0)}</b>
      <span class="figure"><Art outline={ADVENTURER_ART[kind]} /></span>
      <span class="name">{kind}</span>
      <small>{adventurers[kind]}</small>
    </Choice>
  {/each}
</div>

<style>
  .party {
    display: grid;
    grid-template-columns: repeat(4, minmax(4.1rem, 1fr));
    gap: 0.3rem;
  }
  .party :global(.adventurer) {
    position: relative;
    display: grid;
    align-content: end;
    justify-items: center;
    padding: 0.7rem 0 0.25rem;
    border: 0.125rem solid transparent;
    border-radius: 0.7rem;
    background: var(--seat);
    color: var(--night);
    line-height: 1.1;
    user-select: none;
  }
  .party :global([aria-disabled='false']) {
    cursor: grab;
  }
  .party :global([aria-pressed='true']) {
    border-color: #fff;
    box-shadow:
      0 0 0 0.125rem #fff,
      0 0 1rem var(--seat);
  }
  .party :global(.resting) {
    background: #3a322c;
    color: #cfc6ba;
  }
  .party :global(.away) {
    border: 0.125rem dashed #fff4;
    background: none;
    color: var(--soft);
  }
  :global(.resting) .figure {
    rotate: 90deg;
  }
  :global(.away) .figure {
    opacity: 0.2;
  }
  b {
    position: absolute;
    top: 0.1rem;
    left: 0.3rem;
    font-size: 1.15rem;
  }
  .figure {
    margin: 0.3rem 0 0.2rem;
    font-size: 2.5rem;
    transition: rotate 0.3s;
  }
  .name {
    font-size: 0.75rem;
    font-weight: 900;
    text-transform: capitalize;
  }
  small {
    font-size: 0.68rem;
  }
  @media (width < 800px) {
    .figure {
      margin: 0;
      font-size: 1.7rem;
    }
    .party :global(.adventurer) {
      padding-top: 0.25rem;
    }
  }
</style>

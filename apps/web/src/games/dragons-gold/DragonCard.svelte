<script lang="ts">
  import { range } from '@tableside/rules/basics';
  import {
    attackOf,
    STRENGTH,
    strengthOf,
    type Adventurer,
    type DragonView,
  } from '@tableside/rules/dragons-gold';
  import Art from '../../ui/Art.svelte';
  import Choice from '../../ui/Choice.svelte';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { seatColour } from '../../ui/shapes.ts';
  import { ADVENTURER_ART, breedOf } from './art.ts';
  import Stone from './Stone.svelte';
  import Stones from './Stones.svelte';
  import { making, type CaveTable } from './table.ts';
  import { text } from './text.ts';

  interface Props {
    table: CaveTable;
    dragon: DragonView;
    lair: number;
    chosen: Adventurer | undefined;
    small: boolean;
  }
  let { table, dragon, lair, chosen, small }: Props = $props();
  const { strength, attackers } = $derived(dragon);
  const attack = $derived(attackOf(attackers));
  const breed = $derived(breedOf(strength));
  const blows = $derived(
    attackers.flatMap((attacker) => Array<number>(strengthOf(attacker)).fill(attacker.seat)),
  );
  const coming = $derived(chosen ? STRENGTH[chosen] + table.view.bonus : 0);
</script>

<section
  class={{ small }}
  style:--hue={breed.hue}
  data-drop={lair}
  aria-label={text.dragon(lair, strength, attack)}
>
  <div class="portrait">
    <span class="display lair">{'ABCD'.charAt(lair)}</span>
    <span class="figure"><Art outline={breed.outline} /></span>
    <span class="display strength"><small>{attack}/</small>{strength}</span>
  </div>
  <div class="bar" aria-hidden="true">
    {#each range(strength) as unit (unit)}
      {const seat = $derived(blows[unit])}
      <i
        class={{ coming: seat === undefined && unit < attack + coming }}
        style:background={seat === undefined ? undefined : seatColour(seat)}
      ></i>
    {/each}
  </div>
  <div class="treasure">
    <Stones stones={dragon.visible} />
    {#if dragon.scried}
      <span class="scried" title={text.scried}><Stones stones={dragon.scried} /></span>
    {:else if dragon.hidden > 0}
      <span class="hidden" role="img" aria-label={text.hidden(dragon.hidden)}>
        {#each range(dragon.hidden) as index (index)}<Stone />{/each}
      </span>
    {/if}
  </div>
  <ul>
    {#each attackers as attacker (`${attacker.seat} ${attacker.adventurer}`)}
      {const label = $derived(`${table.players[attacker.seat]?.name}: ${attacker.adventurer}`)}
      <li style:color={seatColour(attacker.seat)} title={label}>
        <Art outline={ADVENTURER_ART[attacker.adventurer]} /><small>
          <SeatMark seat={attacker.seat} /><span class="sr-only">{label}</span>{strengthOf(attacker)}
        </small>
      </li>
    {/each}
  </ul>
  {#if chosen}
    <Choice
      class="button small send {attack + coming >= strength ? 'primary' : ''}"
      aria-label={text.send(chosen, lair)}
      {...making(table, { type: 'place', adventurer: chosen, dragon: lair })}
    >
      {attack + coming >= strength ? text.kills : text.sendHere}
    </Choice>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    min-width: 0;
    padding: 0.5rem;
    border: 0.125rem solid color-mix(in srgb, var(--hue) 55%, #000);
    border-radius: var(--round);
    background: radial-gradient(120% 55% at 50% 20%, color-mix(in srgb, var(--hue) 36%, #1a100c), #1a100c);
    box-shadow: var(--lift);
    animation: rise 0.5s;
  }
  section:global([data-over]),
  section:has(:global(.send:hover)) {
    border-color: var(--hue);
    box-shadow: 0 0 1rem var(--hue);
  }
  section :global(.send::after) {
    content: '';
    position: absolute;
    inset: 0;
  }
  section :global(.send:is(:hover, :active)),
  section :global(.send[aria-disabled='true']) {
    translate: none;
    filter: none;
  }
  .portrait {
    display: grid;
    color: var(--hue);
  }
  .portrait > * {
    grid-area: 1 / 1;
  }
  .figure {
    place-self: center;
    margin-top: 1.5rem;
    font-size: 8rem;
  }
  .lair {
    color: var(--soft);
    font-size: 1.1rem;
  }
  .strength {
    justify-self: end;
    color: #fff;
    font-size: 1.6rem;
    line-height: 1;
  }
  .strength small {
    color: var(--soft);
    font-size: 0.65em;
  }
  .bar {
    display: flex;
    gap: 0.125rem;
  }
  i {
    flex: 1;
    height: 0.8rem;
    border-radius: 0.2rem;
    background: #000;
    box-shadow: inset 0 0 0 0.0625rem #fff3;
    transition: background 0.4s;
  }
  .coming {
    background: repeating-linear-gradient(45deg, #fff6 0 0.125rem, #000 0 0.3rem);
  }
  .treasure,
  .hidden {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    justify-content: center;
    gap: 0.1rem;
  }
  .treasure {
    --stone: 1.75rem;
    min-height: 5.3rem;
    border-radius: 0.6rem;
    background: #0006;
  }
  .scried {
    display: flex;
    justify-content: center;
    border: 0.0625rem dashed #c79bff;
    border-radius: 0.6rem;
  }
  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-content: start;
    justify-content: center;
    gap: 0.1rem 0.25rem;
  }
  ul:has(> :nth-child(5)) li {
    font-size: 1.15rem;
  }
  li {
    display: grid;
    justify-items: center;
    font-size: 2rem;
    animation: arrive 0.45s var(--spring);
  }
  li small {
    color: #fff;
    font-size: 0.7rem;
    font-weight: 800;
    white-space: nowrap;
  }
  @keyframes arrive {
    from {
      translate: 0 5rem;
      scale: 1.8;
      opacity: 0;
    }
  }

  .small {
    gap: 0.15rem;
    padding: 0.25rem 0.4rem;
  }
  .small .figure {
    place-self: start;
    margin: 0 0 0 1.1rem;
    font-size: 1.4rem;
  }
  .small .strength {
    font-size: 1.2rem;
  }
  .small i {
    height: 0.4rem;
  }
  .small .treasure {
    --stone: 0.9rem;
    min-height: 0;
    background: none;
  }
  .small ul {
    position: absolute;
    top: 0.35rem;
    left: 3.1rem;
    gap: 0;
    max-width: 5rem;
  }
  .small li > :global(svg) {
    display: none;
  }
  .small li small {
    font-size: 0.6rem;
    line-height: 1;
  }
  @media (width < 800px) {
    section {
      gap: 0.3rem;
      padding: 0.4rem;
    }
    .figure {
      margin-top: 0;
      font-size: 3rem;
    }
    .treasure {
      --stone: 1.3rem;
      min-height: 2.9rem;
    }
    li {
      display: flex;
      align-items: center;
      font-size: 1.15rem;
    }
    .small .figure,
    .small ul,
    .small .treasure {
      display: none;
    }
  }
</style>

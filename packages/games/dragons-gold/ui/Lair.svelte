<script lang="ts">
  import { Art, DropZone, range, seatColour } from '@tableside/kit';
  import { attackOf, STRENGTH, strengthOf, type DragonView } from '../rules/index.ts';
  import { aimAt } from './aims.ts';
  import { breedOf } from './art.ts';
  import Attackers from './Attackers.svelte';
  import Den from './Den.svelte';
  import type { Holding } from './holding.svelte.ts';
  import { letterOf } from './names.ts';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';
  import Treasure from './Treasure.svelte';

  let {
    table,
    holding,
    dragon,
    lair,
  }: { table: CaveTable; holding: Holding; dragon: DragonView; lair: number } = $props();
  const { strength, attackers } = $derived(dragon);
  const attack = $derived(attackOf(attackers));
  const breed = $derived(breedOf(strength));
  const blows = $derived(
    attackers.flatMap((attacker) => Array<number>(strengthOf(attacker)).fill(attacker.seat)),
  );
  const coming = $derived(holding.adventurer ? STRENGTH[holding.adventurer] + table.view.bonus : 0);
  const dying = $derived(table.acting?.type === 'slay' && table.acting.dragon === lair);
  const pilfering = $derived(holding.card?.card === 'light-fingers' && table.prompt.mine);
</script>

<DropZone
  {table}
  offer={aimAt(table, holding, lair)}
  class="lair"
  data-suggested={table.suggested?.type === 'place' && table.suggested.dragon === lair ? '' : undefined}
  aria-label={t('dragon', { lair: letterOf(lair), strength, attack })}
>
  <div class={['den piece', { dying, pilfering }]} style:--hue={breed.hue} style:--might={strength / 10}>
    <Den seed={dragon.id} />
    <div class="portrait">
      <span class="figure"><Art outline={breed.outline} /></span>
      <span class="display letter" translate="no">{letterOf(lair)}</span>
      <span class="display strength" translate="no"><small>{attack}/</small>{strength}</span>
      <Attackers {table} {holding} {attackers} />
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
    <Treasure {table} {holding} {dragon} {lair} {pilfering} />
  </div>
</DropZone>

<style>
  :global(.lair) {
    --sign: start center;
    border-radius: var(--round);
    container-type: size;
    animation: rise 0.5s;
  }
  .den {
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 1.5cqh;
    height: 100%;
    padding: 2.5cqmin;
    border: 0.125rem solid color-mix(in srgb, var(--hue) 50%, #000);
    border-radius: var(--round);
    background:
      radial-gradient(70% 22% at 50% 100%, #e0952488, transparent),
      radial-gradient(75% 50% at 50% 36%, color-mix(in srgb, var(--hue) 42%, #140b08), #140b08);
    box-shadow:
      var(--lift),
      inset 0 0 1.5rem #000;
    color: #fff;
  }
  .portrait {
    position: relative;
  }
  .portrait > span {
    position: absolute;
  }
  /* A stronger dragon is drawn larger. */
  .figure {
    inset: 0;
    display: grid;
    place-content: center;
    color: var(--hue);
    font-size: calc(min(88cqw, 58cqh) * (0.45 + var(--might) * 0.55));
    filter: drop-shadow(0 0.03em 0.02em #000);
  }
  /* It rises out of the dark. */
  .figure > :global(svg) {
    mask-image: linear-gradient(#000 55%, #0003);
  }
  .letter {
    left: 0.15em;
    color: #dcc8b2;
    font-size: clamp(0.875rem, 9cqmin, 2rem);
  }
  .strength {
    right: 0;
    font-size: clamp(1.25rem, 14cqmin, 3.2rem);
    line-height: 1;
    padding: 0 0.15em;
    border-radius: 0.4em;
    background: #140b08d9;
  }
  small {
    color: #dcc8b2;
    font-size: max(0.75rem, 0.6em);
  }
  .bar {
    display: flex;
    gap: 0.125rem;
  }
  i {
    flex: 1;
    height: clamp(0.45rem, 4cqh, 1.25rem);
    border-radius: 0.2rem;
    background: #000;
    box-shadow: inset 0 0 0 0.0625rem #fff5;
    transition: background 0.4s;
  }
  .coming {
    background: repeating-linear-gradient(45deg, #fff9 0 0.125rem, #000 0 0.3rem);
  }
  .dying .figure {
    animation: die 1.1s forwards;
  }
  /* The stones need the room, to be large enough to press. */
  @container (height < 16rem) {
    .pilfering {
      grid-template-rows: 1.25rem minmax(0, 1fr);
      padding-inline: 0;
    }
    .pilfering .figure,
    .pilfering .bar,
    .pilfering .portrait > :global(ul) {
      display: none;
    }
  }
  @keyframes die {
    20% {
      scale: 1.15;
      filter: brightness(2.5);
    }
    to {
      translate: 0 25%;
      rotate: 50deg;
      scale: 0.6;
      opacity: 0;
    }
  }
</style>

<script lang="ts">
  import { DropZone, range, seatColour } from '@tableside/kit';
  import { attackOf, STRENGTH, strengthOf, type DragonView } from '../rules/index.ts';
  import { aimAt } from './aims.ts';
  import Attackers from './Attackers.svelte';
  import Den from './Den.svelte';
  import Dragon from './Dragon.svelte';
  import { looksOf } from './dragons.ts';
  import type { Holding } from './holding.svelte.ts';
  import { dragonName, letterOf } from './names.ts';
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
  const { colour, might } = $derived(looksOf(dragon.id));
  const name = $derived(dragonName(dragon.id));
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
  aria-label={t('dragon', { lair: letterOf(lair), name, strength, attack })}
>
  <div class={['den piece', { dying, pilfering }]} style:--hue={colour} style:--might={might}>
    <Den seed={dragon.id} />
    <div class="portrait">
      <span class="figure"><Dragon id={dragon.id} /></span>
      <span class="display row title" translate="no">
        <b>{letterOf(lair)}</b><span class="clip">{name}</span>
      </span>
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
  /* The sign goes below the dragon's name. */
  :global(.lair > .put > span) {
    margin-top: clamp(1.25rem, 15cqmin, 3.2rem);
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
      radial-gradient(75% 50% at 50% 36%, color-mix(in srgb, var(--hue) 34%, #2a160c), #140b08);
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
    inset: calc(6% + (1 - var(--might)) * 24%) calc((1 - var(--might)) * 13% - 2%) 0;
  }
  .title {
    z-index: 1;
    gap: 0.3em;
    max-width: 66%;
    padding: 0 0.4em 0 0;
    border-radius: 1em;
    background: #140b08d9;
    color: #fbefd9;
    font-size: clamp(0.75rem, 7cqmin, 1.6rem);
    line-height: 1.35;
  }
  .title b {
    flex: none;
    width: 1.35em;
    border-radius: 50%;
    background: #dcc8b2;
    color: #140b08;
    text-align: center;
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

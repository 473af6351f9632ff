<!-- One place on the field: a balloon, and the grass in front of it. -->
<script lang="ts">
  import { at, DropZone, listed, motionMs, voiceOf, who } from '@tableside/kit';
  import { BONUS, roomOf, type Move } from '../../rules/index.ts';
  import Craft from '../art/Craft.svelte';
  import { liveryOf } from '../livery.ts';
  import { outlookOf, type Outlook } from '../outlook.ts';
  import { FLIGHT_MS, TRAVEL_MS } from '../perform.ts';
  import type { AloftTable } from '../stage.ts';
  import { cardName, pickValues, t } from '../text.ts';
  import Grass from './Grass.svelte';

  let { table, place, held }: { table: AloftTable; place: number; held: number | undefined } = $props();

  const balloon = $derived(at(table.view.balloons, place));
  const stage = $derived(table.view.stage);
  const flight = $derived(stage?.flight?.balloon === place ? stage.flight : undefined);
  const climbing = $derived(stage?.climbing.filter((seat) => stage.picks[seat]?.balloon === place) ?? []);
  const outlook = $derived(held && table.seat !== null ? outlookOf(balloon, table.seat, held) : undefined);
  const farewell = $derived<Outlook | undefined>(
    flight && { kind: 'fills', says: flight.full ? t('flight.full', { bonus: BONUS }) : t('flight.off') },
  );
  const offer = $derived.by(() => {
    if (!held || !outlook) return undefined;
    const move: Move = { type: 'send', weight: held, balloon: place };
    return { move, label: t('send', { ...pickValues(move), outlook: outlook.says }) };
  });
  const label = $derived(
    t('balloon', {
      letter: liveryOf(place).letter,
      lift: balloon.lift,
      room: roomOf(balloon),
      count: balloon.passengers.length,
      passengers: listed(
        balloon.passengers.map(({ seat, weight }) =>
          t('passenger', { ...who(voiceOf(table), seat), card: cardName(weight) }),
        ),
      ),
    }),
  );
  const isSuggested = $derived(
    table.suggested?.balloon === place && (!held || table.suggested.weight === held),
  );
</script>

<div class="berth" data-suggested={isSuggested ? '' : undefined}>
  <DropZone {table} {offer} style="border-radius: var(--round)">
    <div class="parts" style:--flight="{motionMs(FLIGHT_MS)}ms" style:--arrival="{motionMs(TRAVEL_MS)}ms">
      {#key balloon.flight}
        <div class={['air', { flying: flight }]} role="img" aria-label={label}>
          <Craft
            {balloon}
            {place}
            extra={outlook?.kind === 'heavy' ? 0 : held}
            arrivals={{ count: climbing.length, from: `[data-grass="${place}"]` }}
          />
        </div>
      {/key}
      <Grass {table} {place} note={farewell ?? outlook} />
    </div>
  </DropZone>
</div>

<style>
  .berth {
    container-type: size;
    display: grid;
  }
  .parts {
    display: grid;
    grid-template: minmax(0, 1fr) var(--grass) / minmax(0, 1fr);
    width: 100cqw;
    height: 100cqh;
    --grass: clamp(2.25rem, 16cqh, 6rem);
  }
  .air {
    transform-origin: bottom;
    animation: inflate var(--arrival) var(--spring);
    pointer-events: none;
  }
  .flying {
    animation: take-off var(--flight) ease-in forwards;
  }
  @keyframes inflate {
    from {
      opacity: 0;
      scale: 0.4;
    }
  }
  @keyframes take-off {
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
      translate: 8% -70%;
      scale: 0.55;
    }
  }
</style>

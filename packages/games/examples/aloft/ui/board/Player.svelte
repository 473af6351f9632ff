<!-- A player's plate, with this turn's card and how the last turn went. -->
<script lang="ts">
  import { at, leadersOf, Plate } from '@tableside/kit';
  import { isAsked, scoreOf } from '../../rules/index.ts';
  import AnimalCard from '../art/AnimalCard.svelte';
  import Flock from '../art/Flock.svelte';
  import { pickOf, type AloftTable } from '../stage.ts';
  import { t } from '../text.ts';
  import LastTurn from './LastTurn.svelte';

  let { table, seat }: { table: AloftTable; seat: number } = $props();
  const { view } = $derived(table);
  const scores = $derived(view.tallies.map(scoreOf));
  const result = $derived(view.last[seat]);
  const hasCard = $derived(at(view.chosen, seat) && !view.stage?.sent);
</script>

<Plate
  {table}
  {seat}
  score={at(scores, seat)}
  leading={leadersOf(scores).includes(seat)}
  active={isAsked(view, seat)}
>
  <div class={['line', { roomy: scores.length <= 4 }]}>
    <div class="story">
      {#if view.stage}
        <LastTurn pick={at(view.stage.picks, seat)} />
      {:else if result}
        <LastTurn pick={result} {result} />
      {:else}
        <span class="soft clip">{view.chosen[seat] ? t('chosen') : t('choosing')}</span>
      {/if}
      <div class="flown"><Flock weights={at(view.tallies, seat).flown} /></div>
    </div>
    <div class={['slot', { empty: !hasCard }]} data-slot={seat}>
      {#if hasCard}
        <AnimalCard weight={pickOf(table, seat)?.weight} />
      {/if}
    </div>
  </div>
</Plate>

<style>
  .line {
    --card-height: var(--slot);
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.125rem;
    width: 100%;
    min-width: 0;
    font-size: var(--line-text);
  }
  .story {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    flex: 1;
    gap: 0.35em;
  }
  .flown {
    display: none;
  }
  @media (--wide) {
    @container (height > 30rem) {
      .roomy .flown {
        display: block;
      }
    }
  }
  .slot {
    flex: none;
    width: calc(var(--slot) * 0.72);
    height: var(--slot);
  }
  .empty {
    border: 0.09375rem dashed var(--soft);
    border-radius: calc(var(--slot) * 0.1);
    opacity: 0.5;
  }
</style>

<!-- One row of the finale's ranking. The last place counts up first. -->
<script lang="ts">
  import { motionMs, PlayerName, seatColour } from '@tableside/kit';
  import { kitText } from '@tableside/kit/shell';
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import { t } from '../../words/finale.ts';
  import type { PacedTable } from '../queue/paced-table.svelte.ts';
  import { othersIn } from './parts.ts';

  interface Props {
    table: PacedTable;
    seat: number;
    score: number;
    place: number;
    won: boolean;
    /** Of the highest score. */
    share: number;
    /** How many rows count up before this one. */
    wait: number;
  }
  let { table, seat, score, place, won, share, wait }: Props = $props();
  const others = $derived(othersIn(table.players[seat]?.parts));
  const counted = new Tween(0, { easing: cubicOut });

  $effect(() => void counted.set(1, { delay: motionMs(wait * 250), duration: motionMs(1100) }));
</script>

<li
  class={['panel', { won }]}
  data-player={seat}
  style:--seat={seatColour(seat)}
  style:--share={share * counted.current}
>
  <div class="row standing">
    <span class="display place piece" role="img" aria-label={t('place', { place })}>{place}</span>
    <div class="who">
      <div class="row">
        <PlayerName {table} {seat} />{#if others}<span class="tag clip" title={others}>{others}</span>{/if}
      </div>
      <div class="points"><table.ui.Points {table} {seat} /></div>
    </div>
    <span class="display score" role="img" aria-label={kitText('points', { count: score })} translate="no">
      {Math.round(score * counted.current)}
    </span>
  </div>
</li>

<style>
  /* It takes only the room that the name leaves. */
  .tag {
    flex: 1 1 0;
    max-width: fit-content;
  }
  li {
    background:
      linear-gradient(var(--seat), var(--seat)) 0 100% / calc(var(--share) * 100%) 7% no-repeat,
      linear-gradient(to right, color-mix(in srgb, var(--seat) 22%, var(--card)), var(--card));
    container-type: size;
  }
  .won {
    border: 0.125rem solid var(--gold);
    box-shadow: 0 0 1rem var(--gold);
  }
  .standing {
    gap: 0.45em;
    height: 95%;
    padding: 0 0.6em 0 0.4em;
    font-size: clamp(0.8125rem, min(23cqh, 4.6cqw), 2.25rem);
    line-height: 1.15;
  }
  .place {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    background: var(--sunk);
    color: var(--ink);
    font-size: 1.1em;
  }
  .won .place {
    background: var(--gold);
    color: var(--night);
  }
  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1em;
  }
  .points {
    font-size: max(0.75rem, 0.66em);
  }
  .score {
    min-width: 1.2em;
    font-size: 1.9em;
    text-align: right;
  }
</style>

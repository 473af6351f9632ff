<!-- A season's standings and its chart, for a room or for a series of tournaments. -->
<script lang="ts">
  import { SeatMark } from '@tableside/kit';
  import type { SeasonLine } from '@tableside/protocol';
  import { t } from '../../words/season.ts';
  import SeasonChart from './SeasonChart.svelte';

  /** There are this many colours and marks. */
  const CHARTED = 6;

  interface Props {
    lines: SeasonLine[];
    /** Who is reading. Their line is charted wherever they stand. */
    own: string | null | undefined;
    meetings: 'evenings' | 'events';
    /** With this, each name is a button. */
    onchoose?: (who: string) => void;
  }
  let { lines, own, meetings, onchoose }: Props = $props();
  const charted = $derived.by(() => {
    const below = lines.slice(CHARTED).filter(({ who }) => who === own);
    return (lines[0]?.course.length ?? 0) > 1 ? [...lines.slice(0, CHARTED - below.length), ...below] : [];
  });
</script>

<div class="season">
  <table>
    <thead>
      <tr class="soft">
        <th><span class="sr-only">{t('rank')}</span></th>
        <th class="name">{t('name')}</th>
        <th>{t('average')}</th>
        <th>{t('points')}</th>
        <th>{t('matches')}</th>
        <th class="wins">{t('wins')}</th>
      </tr>
    </thead>
    <tbody>
      {#each lines as line (line.who)}
        <tr class={{ own: line.who === own }}>
          <td class="display">{line.rank}</td>
          <th class="name" scope="row">
            <span class="row">
              {#if charted.includes(line)}<SeatMark seat={charted.indexOf(line)} />{/if}
              {#if onchoose}
                <button dir="auto" translate="no" onclick={() => onchoose(line.who)}>{line.name}</button>
              {:else}
                <b dir="auto" translate="no">{line.name}</b>
              {/if}
            </span>
          </th>
          <td><b>{t('averageOf', { average: line.average })}</b></td>
          <td>{t('figure', { points: line.points })}</td>
          <td>{line.played}</td>
          <td class="wins">{line.wins}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="stack">
    {#if charted.length > 0}<SeasonChart lines={charted} title={t(`chart.${meetings}`)} />{/if}
    <p class="soft">{t('how')}</p>
  </div>
</div>

<style>
  .season {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.5rem 1.5rem;
  }
  table {
    flex: 3 1 22rem;
  }
  .stack {
    flex: 2 1 15rem;
    min-width: 0;
  }
  th,
  td {
    padding: 0.25rem 0.3rem;
    text-align: center;
  }
  thead th {
    font-size: 0.75rem;
    line-height: 1.1;
  }
  tbody tr {
    border-top: 0.0625rem solid var(--line);
  }
  .name {
    width: 45%;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .row {
    gap: 0.3rem;
  }
  button {
    min-width: var(--target);
    min-height: var(--target);
    margin-block: -0.25rem;
    font-weight: 800;
    text-align: start;
  }
  .own {
    background: var(--glow);
  }
  @container (width < 26rem) {
    .wins {
      display: none;
    }
  }
</style>

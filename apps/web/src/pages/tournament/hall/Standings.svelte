<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Download from '@lucide/svelte/icons/download';
  import { keepsApart, kitText } from '@tableside/kit/shell';
  import { hasPlayed, rankEntrants } from '@tableside/protocol';
  import { sheetLanguage } from '../../../platform/language/sheets.ts';
  import { BASE } from '../../../platform/router.svelte.ts';
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import { t } from '../../../words/tournament.ts';

  /** Only the organiser can choose an entrant. */
  let { session, tournament, onchoose }: TournamentProps & { onchoose?: (entrant: string) => void } =
    $props();
  const { code, status, entrants, tables } = $derived(tournament);
  const standings = $derived(rankEntrants({ entrants, tables }));
  const title = $derived(t(status === 'finished' ? 'standings.final' : 'standings'));
</script>

<section class="panel stack">
  <h2>{title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a box that scrolls must be reachable by keyboard) -->
  <div class="scroll" tabindex="0" role="group" aria-label={title}>
    <table>
      <thead>
        <tr class="soft">
          <th><span class="sr-only">{t('rank')}</span></th>
          <th class="name">{t('name')}</th>
          <th>{t('points')}</th>
          {#each tables.keys() as round (round)}<th class="round">
              {t('roundShort', { round: round + 1 })}
            </th>{/each}
          <th>{t('wins')}</th>
          <th>{t('opposition')}</th>
        </tr>
      </thead>
      <tbody>
        {#each standings as { entrant, name, rank, points, wins, opposition, withdrawn, results } (entrant)}
          {const own = $derived(entrant === session.role.entrant)}
          <tr class={{ own }}>
            <td class="display">{hasPlayed({ results }) ? rank : '–'}</td>
            <th class="name" scope="row">
              <span class="row">
                {#if onchoose}<button
                    class="clip"
                    dir="auto"
                    translate="no"
                    onclick={() => onchoose(entrant)}
                    {@attach keepsApart(name, standings)}
                  >
                    {name}
                  </button>{:else}<b
                    class="clip"
                    dir="auto"
                    translate="no"
                    {@attach keepsApart(name, standings)}
                  >
                    {name}
                  </b>{/if}
                {#if withdrawn || own}<span class="tag">
                    {withdrawn ? t('tag.withdrawn') : kitText('you')}
                  </span>{/if}
              </span>
            </th>
            <td><b>{t('figure', { points })}</b></td>
            {#each results as result, round (round)}
              <td class="round">
                <span class="soft" aria-hidden="true">{t('roundShort', { round: round + 1 })}</span>
                {#if result}
                  {const label = $derived(
                    t(result.counted ? 'result' : 'result.bot', {
                      points: result.points,
                      place: result.place,
                      round: round + 1,
                    }),
                  )}
                  <a href="{BASE}r/{result.room}/matches/1" target="_blank" aria-label={label} title={label}>
                    {t('figure', { points: result.points })}{#if !result.counted}<Bot />{/if}
                  </a>
                {:else}–{/if}
              </td>
            {/each}
            <td>{wins}</td>
            <td>{t('figure', { points: opposition })}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <p class="soft">{t('scoring')}</p>
  <p class="soft">{t('tieBreaks')}</p>
  <div class="row">
    <a class="button small" href="{BASE}api/tournaments/{code}/results.csv?lang={sheetLanguage()}" download>
      <Download />{t('csv')}
    </a>
  </div>
</section>

<style>
  section {
    flex: 1 0 auto;
  }
  button {
    min-width: var(--target);
    min-height: var(--target);
    font-weight: 800;
    text-align: start;
  }
  .scroll {
    position: relative;
    overflow-x: auto;
  }
  table {
    width: 100%;
  }
  th,
  td {
    padding: 0 0.35rem;
    text-align: center;
    white-space: nowrap;
  }
  tbody tr {
    height: var(--target);
    border-top: 0.0625rem solid var(--line);
  }
  .name {
    width: 40%;
    min-width: 7.5rem;
    max-width: 0;
    text-align: start;
  }
  .own {
    background: var(--glow);
  }
  td a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.15rem;
    min-width: var(--target);
    min-height: var(--target);
    margin-inline: -0.35rem;
  }
  .round span {
    display: none;
  }
  /* On a phone an entrant's rounds go under their name, so that no column is out of sight. */
  @media (width < 34rem) {
    table,
    thead,
    tbody {
      display: block;
    }
    thead {
      font-size: 0.75rem;
    }
    thead tr,
    tbody tr {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      height: auto;
    }
    tr > * {
      width: 3.5rem;
      padding: 0;
    }
    tr > :first-child {
      width: 1.75rem;
    }
    tr > :last-child {
      width: 5rem;
    }
    .name {
      width: calc(100% - 13.75rem);
      min-width: 0;
      max-width: none;
    }
    tbody .name .row {
      flex-wrap: wrap;
      row-gap: 0;
      min-height: 2rem;
    }
    thead .round {
      position: absolute;
      clip-path: inset(50%);
    }
    td.round {
      display: flex;
      order: 1;
      align-items: center;
      justify-content: center;
      width: 25%;
      min-width: fit-content;
    }
    td a {
      margin: 0;
    }
    .round span {
      display: inline;
      font-size: 0.75rem;
    }
  }
</style>

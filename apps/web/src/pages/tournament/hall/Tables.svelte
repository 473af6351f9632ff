<!-- The tables of the latest round. -->
<script lang="ts">
  import { SeatMark } from '@tableside/kit';
  import { keepsApart, kitText } from '@tableside/kit/shell';
  import { BASE } from '../../../platform/router.svelte.ts';
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import { t } from '../../../words/tournament.ts';
  import { latestOf, tableSays } from '../sayings.ts';
  import Confirm from '../../../widgets/Confirm.svelte';

  let { session, tournament }: TournamentProps = $props();
  const names = $derived(
    new Map(tournament.entrants.flatMap(({ id, name, status }) => (status === 'in' ? [[id, name]] : []))),
  );
</script>

<section class="panel stack">
  <h2>{t('round', { round: tournament.tables.length, rounds: tournament.rounds })}</h2>
  <ul aria-label={t('tables')}>
    {#each latestOf(tournament) as table, index (table.room)}
      {const number = $derived(index + 1)}
      {const wait = $derived(session.waits.find(({ room }) => room === table.room))}
      <li class={['stack', table.status, { slow: wait?.slow && !tournament.paused }]}>
        <h3>{t('table', { number })}</h3>
        <div class="players">
          {#each table.players as id, seat (seat)}
            <span class="row">
              <SeatMark {seat} /><span
                class="clip"
                dir="auto"
                translate="no"
                {@attach keepsApart(names.get(id ?? '') ?? '', tournament.entrants)}
              >
                {names.get(id ?? '') ?? kitText('bot')}
              </span>
            </span>
          {/each}
        </div>
        <p class="soft grow">{tableSays(tournament, table, wait)}</p>
        <div class="row wrap">
          {#if table.status === 'finished'}
            <a
              class="button small"
              href="{BASE}r/{table.room}/matches/1"
              target="_blank"
              aria-label={t('replayTable', { number })}
            >
              {t('replay')}
            </a>
          {:else if table.status !== 'void'}
            <a class="button small" href="{BASE}r/{table.room}" aria-label={t('watchTable', { number })}>
              {t('watch')}
            </a>
          {/if}
          {#if session.isOrganiser && table.status === 'playing'}
            <Confirm
              label={t('finish')}
              title={t('finishTable', { number })}
              how={t('finish.how')}
              onconfirm={() => session.send({ type: 'finish-table', table: table.room })}
            />
          {/if}
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13.5rem, 1fr));
    gap: 0.5rem;
  }
  li {
    gap: 0.25rem;
    padding: 0.5rem 0.6rem;
    border: 0.125rem solid var(--line);
    border-radius: 0.7rem;
  }
  .finished,
  .void {
    border-color: transparent;
    background: var(--sunk);
  }
  .slow {
    border-color: var(--gold);
    background: var(--glow);
  }
  .players {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.1rem 0.4rem;
    font-size: 0.9rem;
  }
  .row {
    gap: 0.25rem;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>

<!-- The standings across a series of tournaments, and the ways to its earlier events. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { Dialog } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import { rankSeason, type TournamentCommand, type TournamentSeason } from '@tableside/protocol';
  import { sheetLanguage } from '../../../platform/language/sheets.ts';
  import { BASE } from '../../../platform/router.svelte.ts';
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import SeasonStandings from '../../../widgets/season/SeasonStandings.svelte';
  import { t } from '../../../words/tournament.ts';
  import RenameForm from './RenameForm.svelte';

  interface Props extends TournamentProps {
    season: TournamentSeason;
    /** Only the organiser can choose someone. */
    onchoose?: (entrant: string) => void;
    onrenamed: () => void;
  }
  let { session, tournament, season, onchoose, onrenamed }: Props = $props();
  const { code, previous, entrants } = $derived(tournament);
  const own = $derived(entrants.find(({ id }) => id === session.role.entrant));
  const earlier = $derived(season.events.slice(0, -1));
  const lines = $derived(rankSeason(season.events.filter(({ earned }) => earned.length > 0)));
  /** Someone from an earlier event, who is not in this one. */
  let absentee = $state.raw<TournamentSeason['regulars'][number]>();

  function choose(who: string): void {
    const entrant = entrants.find(
      ({ id, regular, status }) => id === who || (regular === who && status === 'in'),
    );
    if (entrant) onchoose?.(entrant.id);
    else absentee = season.regulars.find(({ id }) => id === who);
  }

  async function rename(command: TournamentCommand): Promise<void> {
    if (!(await session.send(command))) return;
    absentee = undefined;
    onrenamed();
  }
</script>

<section class="panel stack">
  <h2>{t('season')}</h2>
  {#if lines.length > 0}<SeasonStandings
      {lines}
      own={own?.regular ?? own?.id}
      meetings="events"
      onchoose={onchoose && choose}
    />{/if}
  <div class="row wrap">
    {#if lines.length > 0}
      <a class="button small" href="{BASE}api/tournaments/{code}/season.csv?lang={sheetLanguage()}" download>
        <Download />{t('season.csv')}
      </a>
    {/if}
    {#each earlier as event, index (event.code)}
      <a class="button small quiet" href="{BASE}t/{event.code}" target="_blank" translate="no">
        {index + 1}. <span class="clip" dir="auto">{event.name}</span>
      </a>
    {:else}
      <a class="button small quiet" href="{BASE}t/{previous}" target="_blank">{t('season.last')}</a>
    {/each}
  </div>
</section>
{#if absentee}
  <Dialog title={isolated(absentee.name)} onclose={() => (absentee = undefined)}>
    <RenameForm person={absentee} send={rename} />
  </Dialog>
{/if}

<style>
  a {
    max-width: 100%;
  }
</style>

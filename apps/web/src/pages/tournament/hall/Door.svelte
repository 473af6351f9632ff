<!-- Those who are waiting for the organiser: to be let in, to get a place back, to be found a seat, or to be recognised. -->
<script lang="ts">
  import { Choice } from '@tableside/kit';
  import type { TournamentSeason } from '@tableside/protocol';
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import { t } from '../../../words/tournament.ts';
  import { questionsAt } from './door.ts';

  let { session, tournament, regulars }: TournamentProps & Pick<TournamentSeason, 'regulars'> = $props();
  const questions = $derived(questionsAt(tournament, regulars));
</script>

{#if questions.length > 0}
  <section class="panel stack">
    <h2>{t('door')}</h2>
    {#each questions as { key, says, answers } (key)}
      <div class="row wrap">
        <p>{says}</p>
        {#each answers as [label, command], index (label)}
          <Choice class={['button small', { primary: index === 0 }]} onchoose={() => session.send(command)}>
            {label}
          </Choice>
        {/each}
      </div>
    {/each}
  </section>
{/if}

<style>
  /* It stays in sight however far the page is scrolled. */
  section {
    position: sticky;
    top: 0;
    z-index: 2;
    max-height: 38dvh;
    overflow-y: auto;
    border-color: var(--gold);
    background: var(--glow);
  }
  p {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
</style>

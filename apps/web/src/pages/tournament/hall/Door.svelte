<!-- Those who are waiting for the organiser: to be let in, to get a place back, or to be found a seat. -->
<script lang="ts">
  import { Choice } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import { tableOf, type TournamentCommand } from '@tableside/protocol';
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import { t } from '../../../words/tournament.ts';
  import { nameIn, tablesWithBots } from '../sayings.ts';

  interface Question {
    key: string;
    says: string;
    answers: [label: string, command: TournamentCommand][];
  }

  let { session, tournament }: TournamentProps = $props();
  const about = (id: string): { name: string } => ({ name: isolated(nameIn(tournament, id)) });

  const requests = $derived(
    tournament.requests.map(({ id: request, entrant }): Question => ({
      key: request,
      says: t('door.request', about(entrant)),
      answers: [
        [t('giveBack'), { type: 'answer-request', request, granted: true }],
        [t('refuse'), { type: 'answer-request', request, granted: false }],
      ],
    })),
  );
  const [free] = $derived(tablesWithBots(tournament));
  const newcomers = $derived(
    tournament.entrants.flatMap(({ id: entrant, status }): Question[] => {
      if (status === 'waiting') {
        const answers: Question['answers'] = [
          [t('admit'), { type: 'admit', entrant }],
          [t('refuse'), { type: 'withdraw', entrant }],
        ];
        return [{ key: entrant, says: t('door.waiting', about(entrant)), answers }];
      }
      if (status !== 'in' || !free || tableOf(tournament, entrant)) return [];
      const seat: TournamentCommand = { type: 'reseat', entrant, table: free.room };
      return [
        {
          key: `${entrant} late`,
          says: t('door.late', about(entrant)),
          answers: [[t('seatAt', free), seat]],
        },
      ];
    }),
  );
</script>

{#if requests.length + newcomers.length > 0}
  <section class="panel stack">
    <h2>{t('door')}</h2>
    {#each [...requests, ...newcomers] as { key, says, answers } (key)}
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

<!-- How someone keeps their place in a tournament, takes it to another device, or gets it back. -->
<script lang="ts">
  import { isolated } from '@tableside/kit/shell';
  import { person } from '../../../sessions/person.svelte.ts';
  import type { TournamentSession } from '../../../sessions/tournament-session.svelte.ts';
  import AlertSwitch from '../../../widgets/alerts/AlertSwitch.svelte';
  import YouButton from '../../../widgets/YouButton.svelte';
  import { t as peopleText } from '../../../words/people.ts';
  import { t } from '../../../words/tournament.ts';

  let { session }: { session: TournamentSession } = $props();
  const { me } = $derived(person);
  const needsCode = $derived(session.isOrganiser && me?.recoveryAt === null);
</script>

{#if session.isOrganiser}
  <section class={['panel row', { stands: needsCode }]}>
    <p class="grow">{t('keepPlace')}</p>
    <YouButton
      class={['button small', { primary: needsCode }]}
      label={peopleText('recoveryCode')}
      opens="code"
    />
  </section>
{/if}
<section class={['panel row wrap', { stands: session.wasReplaced || session.otherPlace }]}>
  {#if session.wasReplaced}<p role="status">{t('replaced')}</p>{/if}
  {#if session.otherPlace}<button
      class="button small primary"
      onclick={() => session.remember({ token: session.otherPlace })}
    >
      {t('otherPlace')}
    </button>{/if}
  {#if session.isOrganiser || session.role.entrant}
    <YouButton label={peopleText('otherDevice')} opens="link" />
  {:else}
    <YouButton label={t('comeBack')} opens="recover" />
  {/if}
  {#if me}
    <YouButton
      label={me.name ? peopleText('notName', { name: isolated(me.name) }) : peopleText('notYou')}
      opens="leave"
    />
  {/if}
</section>

{#if session.role.entrant && session.tournament?.status !== 'finished' && isSecureContext}
  <section class="panel stack"><AlertSwitch /></section>
{/if}

<style>
  section {
    gap: 0.4rem;
  }
  section > :global(.button) {
    max-width: 100%;
  }
  .stands {
    order: -1;
    background: var(--glow);
  }
  p {
    font-size: 0.875rem;
    line-height: 1.2;
  }
</style>

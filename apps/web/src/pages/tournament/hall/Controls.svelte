<!-- What the organiser can do to the whole tournament. -->
<script lang="ts">
  import { LIMITS, type Seating } from '@tableside/protocol';
  import { range } from '@tableside/rules';
  import { tournamentApi, type TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import ClockSelect from '../../../widgets/ClockSelect.svelte';
  import { t } from '../../../words/tournament.ts';
  import { isMidRound } from '../sayings.ts';
  import CoOrganiser from './CoOrganiser.svelte';
  import Confirm from '../../../widgets/Confirm.svelte';

  let { session, tournament, onnext }: TournamentProps & { onnext: () => void } = $props();
  const { status, paused, rounds, seating, turnSeconds, notice, ended, next } = $derived(tournament);
  const round = $derived(tournament.tables.length);
  let text = $state('');

  /** A next event that has been deleted can be replaced. */
  async function mayContinue(code: string | null): Promise<boolean> {
    const found = code === null ? undefined : await tournamentApi.season(code);
    return !found || (!found.ok && found.error.code === 'not-found');
  }

  async function announce(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await session.send({ type: 'announce', text })) text = '';
  }
</script>

<section class="panel stack">
  <h2>{t('controls')}</h2>
  {#if status === 'finished'}
    {#await mayContinue(next) then may}
      {#if may}<button class="button primary" onclick={onnext}>{t('next')}</button>{/if}
    {/await}
  {/if}
  <!-- While tables play, the line at the top has this, unless it leads to the organiser's own table. -->
  {#if session.ownTable || (paused && !isMidRound(tournament))}
    <button
      class={['button', { primary: paused }]}
      onclick={() => session.send({ type: 'set', paused: !paused })}
    >
      {t(paused ? 'resume' : 'pause')}
    </button>
  {/if}
  <form class="row" onsubmit={announce}>
    <input class="grow" dir="auto" aria-label={t('notice')} placeholder={t('notice')} bind:value={text} />
    <button class="button">{t('notice.send')}</button>
  </form>
  {#if text.length > LIMITS.noticeLength / 2}
    <p class="soft">
      {t('notice.limit', { limit: LIMITS.noticeLength })}
    </p>
  {/if}
  {#if notice}
    <button class="button small" onclick={() => session.send({ type: 'announce', text: null })}>
      {t('notice.clear')}
    </button>
  {/if}
  {#if status !== 'finished'}
    <label class="field">
      {t('rounds')}
      <select
        value={rounds}
        onchange={({ currentTarget }) => session.send({ type: 'set', rounds: Number(currentTarget.value) })}
      >
        {#each range(LIMITS.rounds + 1).slice(isMidRound(tournament) ? round : round + 1) as value (value)}<option
            {value}
          >
            {value}
          </option>{/each}
      </select>
    </label>
    <label class="field">
      {t('seating')}
      <select
        value={seating}
        onchange={({ currentTarget }) =>
          session.send({ type: 'set', seating: currentTarget.value as Seating })}
      >
        {#each ['mixed', 'standing'] as const as value (value)}<option {value}>
            {t(`seating.${value}`)}
          </option>{/each}
      </select>
    </label>
    <ClockSelect
      seconds={turnSeconds}
      onchange={(seconds) => session.send({ type: 'set', turnSeconds: seconds })}
    />
  {:else if !ended && !next && rounds < LIMITS.rounds}
    <button class="button" onclick={() => session.send({ type: 'set', rounds: rounds + 1 })}>
      {t('addRound')}
    </button>
  {/if}
  <div class="row wrap">
    <CoOrganiser {session} />
    {#if status === 'playing'}
      <Confirm
        label={t('end')}
        how={isMidRound(tournament) ? t('end.midRound', { round }) : t('end.how')}
        onconfirm={() => session.send({ type: 'end' })}
      />
    {/if}
  </div>
</section>

<style>
  section {
    gap: 0.4rem;
  }
</style>

<!-- How a visitor joins: in the page, with nothing in the way of those who only watch. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { explain, isolated } from '@tableside/kit/shell';
  import { isSameName, type Person, type Problem } from '@tableside/protocol';
  import { preferences } from '../../../platform/storage/preferences.svelte.ts';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t as common } from '../../../words/common.ts';
  import { t } from '../../../words/people.ts';
  import { peopleOf } from './people.ts';

  let { session, snapshot, seatFree }: RoomProps & { seatFree: boolean } = $props();
  const { room } = $derived(snapshot);
  let problem = $state.raw<Problem>();
  const error = $derived(explain(problem));
  /** The seats that somebody could have lost. */
  const deserted = $derived(
    room.status === 'lobby' || room.tournament ? [] : room.seats.filter(({ connected }) => !connected),
  );
  /** Someone who is away and has the name that was typed. */
  let namesake = $state.raw<Person>();

  async function answer(outcome: Promise<Problem | undefined>): Promise<void> {
    namesake = undefined;
    problem = await outcome;
  }

  const joinAs = (name: string): Promise<void> =>
    answer(session.admission.join(name, seatFree ? 'player' : 'spectator'));

  /** Someone who typed that name keeps it, with a number. Someone who only pressed it has yet to give theirs. */
  function differ(): void {
    if (namesake && isSameName(namesake.name, preferences.name)) void joinAs(preferences.name);
    else namesake = undefined;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    namesake = peopleOf(room).find(({ name, connected }) => !connected && isSameName(name, preferences.name));
    if (!namesake) void joinAs(preferences.name);
  }
</script>

{#if session.admission.asked}
  <div class="row">
    <p class="soft" role="status">{t('request.sent')}</p>
    <button class="button small" onclick={() => session.admission.withdraw()}>{t('request.cancel')}</button>
  </div>
{:else}
  <form class="row wrap" onsubmit={submit}>
    <p class={['soft', { error }]} role={error ? 'alert' : undefined}>
      {error ?? t(room.locked ? 'locked' : seatFree ? 'nameToSit' : 'nameToChat')}
    </p>
    <input
      class="grow"
      bind:value={preferences.name}
      aria-label={common('yourName')}
      placeholder={common('yourName')}
      autocomplete="nickname"
    />
    <button class={['button', { primary: seatFree }]}>{seatFree ? t('takeSeat') : t('joinChat')}</button>
  </form>
  {#each deserted as person (person.member)}
    <button class="button small" onclick={() => (namesake = person)}>
      <span class="clip">{t('request.mine', { name: isolated(person.name) })}</span>
    </button>
  {/each}
{/if}
{#if namesake}
  {const { member, name } = $derived(namesake)}
  <Dialog title={t('request.isItYou', { name: isolated(name) })} onclose={() => (namesake = undefined)}>
    {#if member === room.owner}
      <p>{t('request.hostsOwn', { name: isolated(name) })}</p>
      <button class="button primary" onclick={() => joinAs(name)}>{t('request.joinAnew')}</button>
    {:else}
      <p>{t('request.how', { name: isolated(name) })}</p>
      <button class="button primary" onclick={() => answer(session.admission.askFor(member))}>
        {t('request.ask')}
      </button>
      <button class="button" onclick={differ}>{t('request.another')}</button>
    {/if}
  </Dialog>
{/if}

<style>
  form {
    gap: 0.3rem 0.4rem;
  }
  p {
    width: 100%;
  }
  input {
    width: 4rem;
  }
</style>

<!-- How a visitor joins: in the page, with nothing in the way of those who only watch. -->
<script lang="ts">
  import { explain, isolated } from '@tableside/kit/shell';
  import { isSameName, type Person, type Problem } from '@tableside/protocol';
  import { preferences } from '../../../platform/storage/preferences.svelte.ts';
  import { person } from '../../../sessions/person.svelte.ts';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import SamePerson from '../../../widgets/you/SamePerson.svelte';
  import YouButton from '../../../widgets/YouButton.svelte';
  import { t as common } from '../../../words/common.ts';
  import { t } from '../../../words/people.ts';
  import { desertedIn } from './deserted.ts';
  import NamesakeDialog from './NamesakeDialog.svelte';
  import { peopleOf } from './people.ts';

  let { session, snapshot, seatFree }: RoomProps & { seatFree: boolean } = $props();
  const { room } = $derived(snapshot);
  const hostIsHere = $derived(
    peopleOf(room).some(({ member, connected }) => connected && member === room.host),
  );
  let same: SamePerson;
  let busy = $state(false);
  let problem = $state.raw<Problem>();
  const error = $derived(explain(problem));
  const deserted = $derived(desertedIn(room));
  /** Someone here who has the name that was typed. */
  let namesake = $state.raw<Person>();

  async function answer(outcome: Promise<Problem | undefined>): Promise<void> {
    [namesake, busy] = [undefined, true];
    problem = await outcome;
    busy = false;
  }

  async function joinAs(name: string): Promise<void> {
    namesake = undefined;
    if (await same.settle(name)) await answer(session.join(name, seatFree ? 'player' : 'spectator'));
  }

  /** Someone who typed that name keeps it, with a number. Someone who only pressed it has yet to give theirs. */
  function differ(): void {
    if (namesake && isSameName(namesake.name, preferences.name)) void joinAs(preferences.name);
    else namesake = undefined;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (busy) return;
    namesake = peopleOf(room).find(
      (other) => !('level' in other && other.level) && isSameName(other.name, preferences.name),
    );
    if (!namesake) void joinAs(preferences.name);
  }
</script>

{#if room.tournament && (!room.tournament.visitors || room.tournament.chat === 'off')}
  <p class="soft">{t('onlyWatching')}</p>
{:else if session.admission.asked}
  <div class="row">
    <p class="soft" role="status">{t(hostIsHere ? 'request.sent' : 'request.waits')}</p>
    <button class="button small" onclick={() => session.admission.withdraw()}>{common('cancel')}</button>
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
      readonly={busy}
    />
    <button class={['button', { primary: seatFree }]}>{seatFree ? t('takeSeat') : t('joinChat')}</button>
  </form>
  {#if person.me?.name}
    <YouButton
      class="button small quiet"
      label={t('notName', { name: isolated(person.me.name) })}
      opens="leave"
    />{/if}
  {#each deserted as absent (absent.member)}
    <button class="button small" onclick={() => (namesake = absent)}>
      <span class="clip">{t('request.mine', { name: isolated(absent.name) })}</span>
    </button>
  {/each}
{/if}
<SamePerson bind:this={same} />
{#if namesake}
  <NamesakeDialog
    {room}
    {namesake}
    onask={(member) => answer(session.admission.askFor(member))}
    ondiffer={differ}
    onclose={() => (namesake = undefined)}
  />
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

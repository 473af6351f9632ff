<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { explain, isolated } from '@tableside/kit/shell';
  import { isSameName, type Entrant, type Problem } from '@tableside/protocol';
  import { holdingPress } from '../../../platform/browser/held-press.ts';
  import { preferences } from '../../../platform/storage/preferences.svelte.ts';
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import SamePerson from '../../../widgets/you/SamePerson.svelte';
  import YouButton from '../../../widgets/YouButton.svelte';
  import { t as common } from '../../../words/common.ts';
  import { t as peopleText } from '../../../words/people.ts';
  import type { Sentence } from '../../../words/sentence.ts';
  import { t } from '../../../words/tournament.ts';
  import GivenName from './GivenName.svelte';

  let { session, tournament }: TournamentProps = $props();
  const lostPlace = $derived(session.status === 'online' && session.memory.token !== undefined);
  let error = $state.raw<Sentence>();
  let namesake = $state.raw<Entrant>();
  let same: SamePerson;
  let busy = $state(false);

  async function answer(ask: () => Promise<Problem | undefined>): Promise<void> {
    [namesake, busy] = [undefined, true];
    const problem = await holdingPress(ask());
    error = problem && (() => explain(problem));
    busy = false;
  }

  /** The name that they have said is not theirs alone. Sent again unchanged, it gets a number. */
  let shared: string | undefined;

  function differ(): void {
    [namesake, shared, error] = [
      undefined,
      preferences.name,
      tournament.friendlyNames ? undefined : () => t('enter.namesake'),
    ];
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    if (tournament.friendlyNames) return answer(() => session.enter());
    const { name } = preferences;
    const others = name === shared ? [] : tournament.entrants;
    namesake = others.find((other) => other.name !== '' && isSameName(other.name, name));
    if (!namesake && (await same.settle(name))) await answer(() => session.enter(name));
  }
</script>

<form class="panel stack" onsubmit={submit}>
  <h2>{t(session.isOrganiser ? 'enter.too' : 'enter.title')}</h2>
  {#if tournament.friendlyNames}
    <GivenName entrants={tournament.entrants} onclaim={(entrant) => (namesake = entrant)} />
  {:else}
    <div class="row">
      <input
        class="grow"
        bind:value={preferences.name}
        aria-label={common('yourName')}
        placeholder={common('yourName')}
        autocomplete="nickname"
        readonly={busy}
      />
      <button class={['button', { primary: !session.isOrganiser }]}>{t('enter')}</button>
    </div>
  {/if}
  {#if error}<p class="error" role="alert">{error()}</p>{:else if lostPlace}<p class="soft">
      {t('enter.gone')}
    </p>{/if}
</form>
<SamePerson bind:this={same} />
{#if namesake}
  {const { id } = $derived(namesake)}
  {const about = $derived({ name: isolated(namesake.name) })}
  <Dialog title={t('isItYou', about)} onclose={() => (namesake = undefined)}>
    <p>{t('isItYou.how', about)}</p>
    <button class="button primary" onclick={() => answer(session.askFor.bind(session, id))}>
      {t('isItYou.yes')}
    </button>
    <button class="button" onclick={differ}>{t('isItYou.no')}</button>
    <YouButton class="button" label={peopleText('haveCode')} opens="recover" />
  </Dialog>
{/if}

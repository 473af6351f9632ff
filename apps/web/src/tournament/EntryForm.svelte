<script lang="ts">
  import { isSameName, type Entrant } from '@tableside/protocol';
  import { isolated } from '../language/isolated.ts';
  import { preferences } from '../preferences.svelte.ts';
  import { t as common } from '../text.ts';
  import Dialog from '../ui/Dialog.svelte';
  import type { TournamentProps } from './following.svelte.ts';
  import { t } from './text.ts';

  let { following, tournament }: TournamentProps = $props();
  const lostPlace = $derived(following.status === 'online' && following.memory.token !== undefined);
  let error = $state<string>();
  let namesake = $state.raw<Entrant>();
  let busy = false;

  async function answer(ask: () => Promise<string | undefined>): Promise<void> {
    [namesake, busy] = [undefined, true];
    error = await ask();
    busy = false;
  }

  /** The name that they have said is not theirs alone. Sent again unchanged, it gets a number. */
  let shared: string | undefined;

  function differ(): void {
    [namesake, shared, error] = [undefined, preferences.name, t('enter.namesake')];
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (busy || following.status === 'connecting') return;
    const { name } = preferences;
    namesake =
      name === shared ? undefined : tournament.entrants.find((other) => isSameName(other.name, name));
    if (!namesake) void answer(() => following.enter(name));
  }
</script>

<form class="panel stack" onsubmit={submit}>
  <h2>{t(following.isOrganiser ? 'enter.too' : 'enter.title')}</h2>
  <div class="row">
    <input
      class="grow"
      bind:value={preferences.name}
      aria-label={common('yourName')}
      placeholder={common('yourName')}
      autocomplete="nickname"
    />
    <button class={['button', { primary: !following.isOrganiser }]}>{t('enter')}</button>
  </div>
  {#if error}<p class="error" role="alert">{error}</p>{:else if lostPlace}<p class="soft">
      {t('enter.gone')}
    </p>{/if}
</form>
{#if namesake}
  {const { id } = $derived(namesake)}
  {const about = $derived({ name: isolated(namesake.name) })}
  <Dialog title={t('isItYou', about)} onclose={() => (namesake = undefined)}>
    <p>{t('isItYou.how', about)}</p>
    <button class="button primary" onclick={() => answer(following.askFor.bind(following, id))}>
      {t('isItYou.yes')}
    </button>
    <button class="button" onclick={differ}>{t('isItYou.no')}</button>
  </Dialog>
{/if}

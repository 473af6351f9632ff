<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { at, range } from '@tableside/rules';
  import { listings } from '../../games/games.ts';
  import OptionsForm from '../../games/OptionsForm.svelte';
  import { go } from '../../platform/router.svelte.ts';
  import { remember } from '../../platform/storage/tournaments.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import { tournamentApi } from '../../sessions/tournament-session.svelte.ts';
  import { t } from '../../words/tournament.ts';
  import { Creation } from './creation.svelte.ts';
  import CreationFault from './CreationFault.svelte';
  import MayCreate from './MayCreate.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let name = $state('');
  let listing = $state.raw(at(listings, 0));
  let options = $derived({ ...listing.defaults, ...listing.solo });
  let rounds = $state(3);
  const creation = new Creation();

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const created = await creation.attempt((createKey) =>
      person.take((person) =>
        tournamentApi.create({ name, game: listing.id, options, rounds, createKey, person }),
      ),
    );
    if (!created) return;
    remember(created.code, { organiser: created.token, name });
    go(`t/${created.code}`);
  }
</script>

<Dialog title={t('create')} {onclose}>
  <MayCreate>
    <form class="stack" onsubmit={create}>
      <label class="field">
        <b>{t('create.name')}</b><input class="grow" dir="auto" bind:value={name} />
      </label>
      <label class="field">
        <b>{t('create.game')}</b>
        <select bind:value={listing}>
          {#each listings as each (each.id)}<option value={each}>{each.name}</option>{/each}
        </select>
      </label>
      <OptionsForm {listing} {options} onchange={(changed) => (options = changed)} />
      <label class="field">
        <b>{t('rounds')}</b>
        <select bind:value={rounds}>
          {#each range(10) as index (index)}<option value={index + 1}>{index + 1}</option>{/each}
        </select>
      </label>
      <CreationFault {creation} />
      <button class="button primary">{t('create.now')}</button>
    </form>
  </MayCreate>
</Dialog>

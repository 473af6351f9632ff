<script lang="ts">
  import { at, range } from '@tableside/rules/basics';
  import OptionsForm from '../games/OptionsForm.svelte';
  import { listings } from '../games/registry.ts';
  import { Creation } from '../home/creation.svelte.ts';
  import CreationFault from '../home/CreationFault.svelte';
  import { go } from '../router.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { tournamentApi } from './following.svelte.ts';
  import { remember } from './memory.ts';
  import { t } from './text.ts';

  let { onclose }: { onclose: () => void } = $props();
  let name = $state('');
  let listing = $state.raw(at(listings, 0));
  let options = $derived({ ...listing.defaults, ...listing.solo });
  let rounds = $state(3);
  const creation = new Creation();

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const created = await creation.attempt((createKey) =>
      tournamentApi.create({ name, game: listing.id, options, rounds, createKey }),
    );
    if (!created) return;
    remember(created.code, { organiser: created.token, name });
    go(`t/${created.code}`);
  }
</script>

<Dialog title={t('create')} {onclose}>
  <form class="stack" onsubmit={create}>
    <label class="field"><b>{t('create.name')}</b><input class="grow" dir="auto" bind:value={name} /></label>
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
</Dialog>

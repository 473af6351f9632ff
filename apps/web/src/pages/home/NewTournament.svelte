<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import type { ChatRule } from '@tableside/protocol';
  import { at, range } from '@tableside/rules';
  import { listings } from '../../games/games.ts';
  import OptionsForm from '../../games/OptionsForm.svelte';
  import { go } from '../../platform/router.svelte.ts';
  import { remember } from '../../platform/storage/tournaments.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import { tournamentApi } from '../../sessions/tournament-session.svelte.ts';
  import ChatSelect from '../../widgets/ChatSelect.svelte';
  import FriendlyNames from '../../widgets/FriendlyNames.svelte';
  import { t } from '../../words/tournament.ts';
  import { Creation } from '../../widgets/creation.svelte.ts';
  import CreationFault from '../../widgets/CreationFault.svelte';
  import MayCreate from './MayCreate.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let name = $state('');
  let listing = $state.raw(at(listings, 0));
  let options = $derived({ ...listing.defaults, ...listing.solo });
  let rounds = $state(3);
  let chat = $state<ChatRule>('phrases');
  let friendlyNames = $state<string | null>(null);
  const creation = new Creation();

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const created = await creation.attempt((keys) =>
      person.take((person) =>
        tournamentApi.create({
          name,
          game: listing.id,
          options,
          rounds,
          chat,
          visitors: false,
          friendlyNames,
          ...keys,
          person,
        }),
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
      <ChatSelect rule={chat} onchange={(rule) => (chat = rule)} />
      <FriendlyNames language={friendlyNames} onchange={(language) => (friendlyNames = language)} />
      <CreationFault {creation} />
      <button class="button primary">{t('create.now')}</button>
    </form>
  </MayCreate>
</Dialog>

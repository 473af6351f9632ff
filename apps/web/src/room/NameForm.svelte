<!-- How a visitor joins: in the page, with nothing in the way of those who only watch. -->
<script lang="ts">
  import { randomHex } from '@tableside/client';
  import { preferences } from '../preferences.svelte.ts';
  import { t as common } from '../text.ts';
  import type { RoomProps } from './session.svelte.ts';
  import { t } from './text.ts';

  let { session, snapshot, seatFree }: RoomProps & { seatFree: boolean } = $props();
  let error = $state<string>();
  // With one key, a second press or a retry is the same member.
  const key = randomHex(16);

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    error = await session.join(preferences.name, key);
  }
</script>

{#if snapshot.room.locked}
  <p class="soft">{t('locked')}</p>
{:else}
  <form class="row wrap" onsubmit={join}>
    <p class={['soft', { error }]} role={error ? 'alert' : undefined}>
      {error ?? (seatFree ? t('nameToSit') : t('nameToChat'))}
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

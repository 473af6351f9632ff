<!-- In place of the box for a message, where the organiser allows no typing. -->
<script lang="ts">
  import { TABLE_PHRASES } from '@tableside/protocol';
  import { wordsOf } from '../../../games/games.ts';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t } from '../../../words/tournament.ts';

  let { session, snapshot, muted }: RoomProps & { muted: boolean } = $props();
</script>

{#if muted}
  <p class="soft">{t('muted')}</p>
{:else if snapshot.room.tournament?.chat === 'off'}
  <p class="soft">{t('chat.isOff')}</p>
{:else}
  <div role="group" aria-label={t('chat.say')}>
    {#each Object.entries(TABLE_PHRASES) as [phrase, text] (phrase)}
      <button class="button small" onclick={() => session.sendOnce({ type: 'chat', text, phrase })}>
        {wordsOf({ phrase, text }, undefined)}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  /* Each is a speech bubble, so that it is not taken for a move. */
  button {
    flex: 1 1 auto;
    padding-inline: 0.4rem;
    border-radius: 1rem 1rem 1rem 0.1rem;
  }
</style>

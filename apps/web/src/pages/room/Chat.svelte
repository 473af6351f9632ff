<script lang="ts">
  import Send from '@lucide/svelte/icons/send-horizontal';
  import Feed from '../../table/frame/Feed.svelte';
  import { wordsOf } from '../../games/games.ts';
  import { peopleOf } from './people/people.ts';
  import type { RoomProps } from '../../sessions/room-session.svelte.ts';
  import { t } from '../../words/room.ts';

  let { session, snapshot }: RoomProps = $props();
  let draft = $state('');
  const me = $derived(peopleOf(snapshot.room).find(({ member }) => member === snapshot.member));

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const words = draft;
    if (words.trim() === '') return;
    draft = '';
    if (!(await session.send({ type: 'chat', text: words }))) draft ||= words;
  }
</script>

<h2>{t('chat')}</h2>
<Feed label={t('chat')} newest={snapshot.chat.at(-1)}>
  {#each snapshot.chat as line (line)}
    <li>
      <b translate="no"><bdi>{line.name}</bdi></b>
      <p dir="auto">{wordsOf(line, snapshot.room.game)}</p>
    </li>
  {:else}
    <li class="soft">{t('noChat')}</li>
  {/each}
</Feed>
{#if me?.muted}
  <p class="soft">{t('muted')}</p>
{:else if me}
  <form class="row" onsubmit={send}>
    <input
      class="grow"
      bind:value={draft}
      aria-label={t('message')}
      placeholder={t('message')}
      autocomplete="off"
    />
    <button class="button icon" aria-label={t('send')}><Send /></button>
  </form>
{/if}

<style>
  h2 {
    font-size: 1.05rem;
  }
  /* The name has a line of its own, so that it is never read as part of a message in either direction. */
  b {
    color: var(--accent);
    font-size: 0.8125rem;
  }
  p {
    width: fit-content;
  }
  li {
    line-height: 1.2;
    animation: rise 0.2s;
  }
</style>

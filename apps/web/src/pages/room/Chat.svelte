<script lang="ts">
  import Send from '@lucide/svelte/icons/send-horizontal';
  import { kitText } from '@tableside/kit/shell';
  import { untrack } from 'svelte';
  import { keep } from '../../platform/storage/kept.svelte.ts';
  import Feed from '../../table/frame/Feed.svelte';
  import { wordsOf } from '../../games/games.ts';
  import { peopleOf, writerOf } from './people/people.ts';
  import type { RoomProps } from '../../sessions/room-session.svelte.ts';
  import { later } from '../../widgets/later.ts';
  import { t } from '../../words/room.ts';

  let { session, snapshot, firstUnread }: RoomProps & { firstUnread: number | undefined } = $props();
  const draft = keep<string>(
    untrack(() => session.code),
    'message',
    'tab',
  );
  const me = $derived(peopleOf(snapshot.room).find(({ member }) => member === snapshot.member));
  const firstNew = $derived(snapshot.chat.find(({ at }) => at === firstUnread));
  const { room } = $derived(snapshot);
  const { tournament } = $derived(room);
  const isLimited = $derived(tournament && (me?.muted || (tournament.chat !== 'open' && !me?.organiser)));
  let input = $state<HTMLInputElement>();

  const isToday = (at: number): boolean => new Date(at).toDateString() === new Date().toDateString();

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // What is typed next is more chat, and must not reach the board.
    input?.focus();
    const words = draft.value ?? '';
    if (words.trim() === '') return;
    draft.value = undefined;
    if (!(await session.send({ type: 'chat', text: words }))) draft.value ??= words;
  }
</script>

{#if snapshot.chat.length > 0}
  <h2>{t('chat')}</h2>
  <Feed label={t('chat')} newest={snapshot.chat.at(-1)}>
    {#each snapshot.chat as line (line)}
      <li>
        {#if line === firstNew}<span class="row new">{t('unread')}</span>{/if}
        <b translate="no"><bdi>{writerOf(line, room)}</bdi></b>
        {#if line.organiser}<span class="tag">{t('organiser')}</span>{/if}
        <time class="soft" datetime={new Date(line.at).toISOString()} translate="no">
          {t('writtenAt', { at: line.at, today: isToday(line.at) })}
        </time>
        <p dir="auto">{wordsOf(line, snapshot.room.game)}</p>
      </li>
    {/each}
  </Feed>
{/if}
{#each session.pending as command (command.id)}
  {#if command.type === 'chat'}<p class="soft clip unsent">
      {kitText('sending')} <bdi>{command.text}</bdi>
    </p>{/if}
{/each}
{#if me && isLimited}
  {#await later(import('./tournament/StockPhrases.svelte')) then found}
    {#if found}<found.default {session} {snapshot} muted={me.muted} />{/if}
  {/await}
{:else if me?.muted}<p class="soft">{t('muted')}</p>{/if}
<!-- The box stays for someone who may type no more, or what they go on typing would reach the board. -->
{#if me}
  <form class={['row', { closed: isLimited }]} onsubmit={send}>
    <input
      class="grow"
      bind:this={input}
      bind:value={() => draft.value ?? '', (words) => (draft.value = words || undefined)}
      aria-label={t('message')}
      placeholder={t('message')}
      autocomplete="off"
      readonly={me.muted}
    />
    <button class="button icon" aria-label={t('send')} disabled={me.muted}><Send /></button>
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
  time {
    font-size: 0.75rem;
    white-space: nowrap;
  }
  .new {
    color: var(--bad);
    font-size: 0.75rem;
    font-weight: 800;
  }
  .new::after {
    content: '';
    flex: 1;
    border-top: 0.0625rem solid;
  }
  p {
    width: fit-content;
  }
  .closed:not(:focus-within) {
    display: none;
  }
  /* It takes no room unless the answer is slow to come. */
  .unsent {
    max-width: 100%;
    animation: unseen 0.6s steps(1);
  }
  @keyframes unseen {
    from {
      position: absolute;
      visibility: hidden;
      height: 0;
    }
  }
  li {
    line-height: 1.2;
    animation: rise 0.2s;
  }
</style>

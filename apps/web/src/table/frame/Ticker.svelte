<!-- Opens the log and the chat. While they are closed it shows their latest line, and how much is unread. -->
<script lang="ts">
  import Messages from '@lucide/svelte/icons/messages-square';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { wordsOf } from '../../games/games.ts';
  import { t } from '../../words/table.ts';
  import type { Talk } from './talk.svelte.ts';

  interface Props {
    talk: Talk;
    /** The id of the game that is being played. */
    game: string | undefined;
    latest: string | undefined;
    /** Shown in place of the log's latest line. */
    glance?: Snippet;
    /** It leaves the line out, to make room for a notice. */
    brief: boolean;
  }
  let { talk, game, latest, glance, brief }: Props = $props();
  const { open, unread, message, fresh } = $derived(talk);
  const id = $props.id();
</script>

<button
  class={['button quiet', { fresh, wordy: !open && !brief }]}
  aria-label={t('talk', { unread })}
  aria-describedby={id}
  aria-expanded={open}
  onclick={() => talk.toggle()}
>
  <span class="row icon">
    {#if open && !talk.isRail}<X />{:else}<Messages />{/if}
    {#key unread}{#if unread > 0}<b class="piece" translate="no">{unread}</b>{/if}{/key}
  </span>
  <span {id} class="line" hidden={open || brief}>
    {#if message}
      <span class="tag clip" dir="auto" translate="no">{message.name}</span>
      <bdi>{wordsOf(message, game)}</bdi>
    {:else if glance && !brief}
      {@render glance()}
    {:else}
      {latest}
    {/if}
  </span>
</button>

<style>
  button {
    padding: 0;
  }
  .wordy {
    flex: 1 1 0;
    justify-content: start;
    gap: 0.7rem;
    padding: 0 0.25rem 0 0.6rem;
    font-weight: 650;
  }
  button.fresh {
    background: var(--glow);
  }
  .icon {
    position: relative;
  }
  b {
    position: absolute;
    top: -0.45rem;
    right: -0.55rem;
    min-width: 1.05rem;
    border-radius: 1rem;
    background: #c62a1c;
    color: #fff;
    font-size: 0.75rem;
    line-height: 1.05rem;
    animation: pop 0.4s var(--spring);
  }
  .line {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.875rem;
    line-height: 1.15;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .tag {
    display: inline-block;
    max-width: 6rem;
    background: var(--accent);
    color: var(--on-accent);
    vertical-align: bottom;
  }
  @media (--tall) {
    .line {
      font-size: 0.8125rem;
    }
  }
</style>

<script lang="ts">
  import Send from '@lucide/svelte/icons/send-horizontal';
  import Feed from './Feed.svelte';
  import type { RoomProps } from './session.svelte.ts';
  import { text } from './text.ts';

  let { session, snapshot }: RoomProps = $props();
  let draft = $state('');
  const me = $derived(
    [...snapshot.room.seats, ...snapshot.room.guests].find(({ member }) => member === snapshot.member),
  );

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const words = draft;
    if (words.trim() === '') return;
    draft = '';
    if (!(await session.send({ type: 'chat', text: words }))) draft ||= words;
  }
</script>

<h2>{text.chat}</h2>
<Feed label={text.chat} newest={snapshot.chat.at(-1)}>
  {#each snapshot.chat as line (line)}
    <li><b><bdi>{line.name}</bdi></b> <bdi>{line.text}</bdi></li>
  {:else}
    <li class="soft">{text.noChat}</li>
  {/each}
</Feed>
{#if me?.muted}
  <p class="soft">{text.muted}</p>
{:else if me}
  <form class="row" onsubmit={send}>
    <input
      class="grow"
      bind:value={draft}
      aria-label={text.message}
      placeholder={text.message}
      autocomplete="off"
    />
    <button class="button icon" aria-label={text.send}><Send /></button>
  </form>
{/if}

<style>
  h2 {
    font-size: 1.05rem;
  }
  li {
    animation: rise 0.2s;
  }
</style>

<script lang="ts">
  import HowToPlay from '../games/HowToPlay.svelte';
  import type { LoadedGame } from '../games/registry.ts';
  import Chat from '../room/Chat.svelte';
  import Evening from '../room/Evening.svelte';
  import Invite from '../room/Invite.svelte';
  import type { RoomProps } from '../room/session.svelte.ts';
  import Seats from './Seats.svelte';
  import Setup from './Setup.svelte';
  import { text } from './text.ts';

  let { session, snapshot, game, tv }: RoomProps & { game: LoadedGame; tv: boolean } = $props();
</script>

<main class={{ tv }}>
  <section class="card stack seats"><Seats {session} {snapshot} listing={game} {tv} /></section>
  <div class="card invite"><Invite code={session.code} {tv} /></div>
  <section class="card stack setup"><Setup {session} {snapshot} listing={game} /></section>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a box that scrolls must be reachable by keyboard) -->
  <section class="card stack rules" tabindex="0" aria-label={text.rules}>
    {#if snapshot.room.history.length > 0}<Evening room={snapshot.room} />{/if}
    <h2>{text.rules}</h2>
    <HowToPlay {game} />
  </section>
  <section class="card stack chat"><Chat {session} {snapshot} /></section>
</main>

<style>
  main {
    display: grid;
    grid-template:
      'invite seats setup' 27.25rem 'rules rules chat' minmax(14rem, 1fr) / 18.5rem minmax(0, 1fr)
      21.5rem;
    gap: 0.75rem;
    max-width: 70rem;
    height: calc(100dvh - var(--bar));
    margin: auto;
    padding: 0 0.75rem 0.75rem;
  }
  .stack {
    gap: 0.4rem;
  }
  .seats {
    grid-area: seats;
  }
  .invite {
    --qr: 13.25rem;
    grid-area: invite;
  }
  .tv .invite {
    --qr: 16.25rem;
  }
  .setup {
    grid-area: setup;
    gap: 0.15rem;
  }
  .rules {
    --lesson: 8.5rem;
    grid-area: rules;
    overflow-y: auto;
  }
  .chat {
    grid-area: chat;
  }
  @media (width < 800px) {
    main {
      grid-template: 'seats' 'invite' 'setup' 'rules' 'chat' / minmax(0, 1fr);
      height: auto;
    }
    .rules {
      --lesson: 9rem;
    }
  }
</style>

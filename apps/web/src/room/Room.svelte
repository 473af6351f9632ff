<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Eye from '@lucide/svelte/icons/eye';
  import Users from '@lucide/svelte/icons/users';
  import { onMount } from 'svelte';
  import HowToPlay from '../games/HowToPlay.svelte';
  import type { LoadedGame } from '../games/registry.ts';
  import Lobby from '../lobby/Lobby.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import { playMusic } from '../sound/music.ts';
  import { LiveTable } from '../table/live-table.svelte.ts';
  import TablePage from '../table/TablePage.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import Announcer from './Announcer.svelte';
  import Banner from './Banner.svelte';
  import RoomDialog from './RoomDialog.svelte';
  import type { RoomProps } from './session.svelte.ts';
  import { text } from './text.ts';

  const USUAL_TABLE = 4;

  let { session, snapshot, game, tv }: RoomProps & { game: LoadedGame; tv: boolean } = $props();
  const { room } = $derived(snapshot);
  const table = new LiveTable(() => ({ session, snapshot, game }));
  const mine = $derived(room.status === 'playing' && table.prompt.mine);
  let open = $state<'rules' | 'room'>();

  $effect(() => (preferences.music ? playMusic() : undefined));

  onMount(async () => {
    if ((history.state as { against?: string } | null)?.against !== 'bots') return;
    history.replaceState(null, '');
    for (let seat = room.seats.length; seat < USUAL_TABLE; seat++) void session.send({ type: 'add-bot' });
    await session.send({ type: 'start' });
  });
</script>

<svelte:head><title>{mine ? `● ${text.yourTurn} · ` : ''}{game.name} · Tableside</title></svelte:head>

<TopBar title={game.name}>
  {#if room.spectators > 0}
    <span
      class="row soft"
      role="img"
      aria-label={text.watching(room.spectators)}
      title={text.watching(room.spectators)}
    >
      <Eye />{room.spectators}
    </span>
  {/if}
  {#if !tv}
    <button
      class="button quiet small"
      aria-label="{room.code}: {text.people}"
      onclick={() => (open = 'room')}
    >
      <Users /><span>{room.code}</span>
    </button>
    <button class="button quiet small" aria-label={text.rules} onclick={() => (open = 'rules')}>
      <BookOpen /><span>{text.rules}</span>
    </button>
  {/if}
</TopBar>
<Banner {session} />
<Announcer {session} {snapshot} {table} ui={game.ui} />

{#if room.status === 'lobby'}
  <Lobby {session} {snapshot} {game} {tv} />
{:else}
  {#key room.match?.number}<TablePage {session} {snapshot} {table} ui={game.ui} {tv} />{/key}
{/if}

{#if open === 'rules'}
  <Dialog title="{text.rules}: {game.name}" wide onclose={() => (open = undefined)}>
    <HowToPlay {game} />
  </Dialog>
{:else if open === 'room'}
  <RoomDialog {session} {snapshot} onclose={() => (open = undefined)} />
{/if}

<style>
  .soft {
    gap: 0.2rem;
    padding: 0 0.4rem;
  }
  @media (width < 800px) {
    button span {
      display: none;
    }
  }
</style>

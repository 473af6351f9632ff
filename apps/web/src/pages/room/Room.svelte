<script lang="ts">
  import { isolated } from '@tableside/kit/shell';
  import { onMount, untrack } from 'svelte';
  import { findListing, loadGame, wordsOf, type LoadedGame } from '../../games/games.ts';
  import { markIcon, notify } from '../../platform/browser/attention.ts';
  import { playMusic } from '../../platform/browser/music.ts';
  import { stayAwake } from '../../platform/browser/wake-lock.ts';
  import { preferences } from '../../platform/storage/preferences.svelte.ts';
  import type { RoomProps } from '../../sessions/room-session.svelte.ts';
  import Announcer from '../../table/Announcer.svelte';
  import { Coaching } from '../../table/coach/coaching.svelte.ts';
  import Frame from '../../table/frame/Frame.svelte';
  import { Talk } from '../../table/frame/talk.svelte.ts';
  import TableView from '../../table/TableView.svelte';
  import { later } from '../../widgets/later.ts';
  import Message from '../../widgets/Message.svelte';
  import { t as common } from '../../words/common.ts';
  import { t } from '../../words/room.ts';
  import { keepScene } from './kept-scene.svelte.ts';
  import { LiveTable } from './live-table.svelte.ts';
  import NextMatch from './NextMatch.svelte';
  import NoticeLine from './NoticeLine.svelte';
  import { watchNotices } from './notices.svelte.ts';
  import Rail from './Rail.svelte';
  import RoomButtons from './RoomButtons.svelte';

  let { session, snapshot, tv }: RoomProps & { tv: boolean } = $props();
  const { room } = $derived(snapshot);
  const gameId = $derived(room.game);
  const title = $derived(
    room.tournament
      ? t('tableTitle', { ...room.tournament })
      : (room.name ?? findListing(gameId)?.name ?? gameId),
  );
  const match = $derived(room.match?.number ?? 0);
  const playing = $derived(room.status === 'playing');
  const talk = new Talk(untrack(() => tv));
  let announcer: Announcer;

  let loaded = $state.raw<LoadedGame>();
  let failed = $state(false);
  const fail = (): undefined => void (failed = true);
  const game = $derived(loaded?.id === gameId ? loaded : undefined);
  const table = $derived(game && untrack(() => new LiveTable(session, snapshot, game)));
  const mine = $derived(table?.prompt.mine ?? false);
  let answering = $state<string>();
  const request = $derived(room.requests.find(({ id }) => id === answering));
  const notices = watchNotices(
    () => ({ session, snapshot, table }),
    (id) => (answering = id),
  );
  const notice = $derived(notices());
  const coaching = new Coaching(() => table);

  $effect(() => {
    let wanted = true;
    loadGame(gameId).then((found) => wanted && (loaded = found), fail);
    return () => (wanted = false);
  });
  $effect(() => table?.follow());
  $effect(() => {
    if (table && match > 0) keepScene(table, match);
  });
  $effect(() => (preferences.music ? playMusic() : undefined));
  $effect(() => (playing || tv ? stayAwake() : undefined));
  $effect(() => {
    if (!mine) return undefined;
    untrack(() => notify(t('yourTurn')));
    return markIcon();
  });

  onMount(() =>
    session.listen(({ chat }, { member }) => {
      const heard = chat.filter((line) => line.member !== member);
      if (heard.length === 0) return;
      talk.heard(heard);
      announcer.say(
        heard.map((line) => t('said', { name: isolated(line.name), words: wordsOf(line, gameId) })),
        ['chat'],
      );
    }),
  );
</script>

<svelte:head><title>{t('title', { mine, game: title })}</title></svelte:head>

{#snippet noticeLine()}{#if notice}<NoticeLine {...notice} />{/if}{/snippet}

{#snippet glance()}
  {#await later(import('../../table/coach/Glance.svelte')) then found}
    {#if found && coaching.reading}<found.default reading={coaching.reading} />{/if}
  {/await}
{/snippet}

{#if failed}
  <Message title={common('loadFailed')} detail={common('loadFailedWhy')} retry />
{:else}
  {const noticed = $derived(notice && !(talk.fresh && ['hint', 'offer'].includes(notice.kind)))}
  <Frame
    {title}
    {game}
    {table}
    {talk}
    {tv}
    crowded
    notice={noticed ? noticeLine : undefined}
    glance={coaching.reading?.rows.length ? glance : undefined}
  >
    {#snippet buttons()}
      {#if room.tournament}
        {#await later(import('./tournament/AtTable.svelte')) then found}
          {#if found}<found.default {session} {snapshot} code={room.tournament.code} {table} {tv} />{/if}
        {/await}
      {/if}
      <RoomButtons {session} {snapshot} {game} {tv} />
    {/snippet}
    {#snippet rail()}<Rail {session} {snapshot} {table} {talk} {coaching} {tv} />{/snippet}
    {#if room.status === 'lobby'}
      {#await import('./lobby/Lobby.svelte').catch(fail) then lobby}
        {#if lobby}<lobby.default {session} {snapshot} {game} {tv} />{/if}
      {/await}
    {:else if table && table.view !== null}
      {#key match}
        <TableView {table}>
          {#snippet chart()}
            {#await import('./ScoreChart.svelte') then found}<found.default
                code={session.code}
                invite={room.invite}
                {match}
              />{:catch}{/await}
          {/snippet}
          {#snippet next()}<NextMatch {session} {snapshot} {tv} />{/snippet}
        </TableView>
      {/key}
    {/if}
  </Frame>
{/if}
{#if session.admission.pass && snapshot.member !== null}
  {#await later(import('./people/PassDialog.svelte')) then found}
    {#if found}<found.default {session} {snapshot} />{/if}
  {/await}
{:else if request && snapshot.host}
  {#await later(import('./people/RequestDialog.svelte')) then found}
    {#if found}<found.default {session} {snapshot} {request} onclose={() => (answering = undefined)} />{/if}
  {/await}
{/if}
<Announcer bind:this={announcer} {table} />

<script lang="ts">
  import { isolated, showBadges, tellInDialogs } from '@tableside/kit/shell';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { nameOfGame, wordsOf } from '../../games/games.ts';
  import { markIcon } from '../../platform/browser/attention.ts';
  import { stayAwake } from '../../platform/browser/wake-lock.ts';
  import { preferences } from '../../platform/storage/preferences.svelte.ts';
  import type { RoomProps } from '../../sessions/room-session.svelte.ts';
  import Announcer from '../../table/Announcer.svelte';
  import { Coaching } from '../../table/coach/coaching.svelte.ts';
  import Frame from '../../table/frame/Frame.svelte';
  import { Talk } from '../../table/frame/talk.svelte.ts';
  import TableView from '../../table/TableView.svelte';
  import { later } from '../../widgets/later.ts';
  import LoadFailed from '../../widgets/LoadFailed.svelte';
  import NoticeLine from '../../widgets/NoticeLine.svelte';
  import { t } from '../../words/room.ts';
  import type { Handed } from './asides/aside.svelte.ts';
  import Asides from './asides/Asides.svelte';
  import { keepScene } from './kept-scene.svelte.ts';
  import type { LiveTable } from './live-table.svelte.ts';
  import Lobby from './lobby/Lobby.svelte';
  import { watchNotices, type Opened } from './notices.svelte.ts';
  import { peopleOf } from './people/people.ts';
  import Rail from './Rail.svelte';
  import type { RoomGame } from './room-game.svelte.ts';
  import RoomButtons from './RoomButtons.svelte';
  import { markUnread } from './unread.svelte.ts';

  interface Props extends RoomProps {
    loading: RoomGame;
    table: LiveTable | undefined;
    tv: boolean;
    /** More for the top bar. */
    children?: Snippet;
  }
  let { session, snapshot, loading, table, tv, children }: Props = $props();
  const { game, failed, fail } = $derived(loading);
  const { room } = $derived(snapshot);
  const gameId = $derived(room.game);
  const title = $derived(
    room.tournament ? t('tableTitle', { ...room.tournament }) : (room.name ?? nameOfGame(gameId)),
  );
  const match = $derived(room.match?.number ?? 0);
  const playing = $derived(room.status === 'playing');
  const talk = new Talk(untrack(() => tv));
  /** A tournament's table on a screen is part of its wall, which shows no chat. */
  const isWall = $derived(tv && !!room.tournament);
  let announcer: Announcer;
  let known = untrack(() => snapshot.chat);

  const mine = $derived(table?.awaited ?? false);
  // It is fetched as soon as the match is over, while the last moves are still being acted out.
  let results = $state.raw<Promise<typeof import('./Results.svelte') | undefined>>();
  $effect.pre(() => {
    if (snapshot.winners) results ??= import('./Results.svelte').catch(fail);
  });
  let opened = $state.raw<Opened>();
  const asides = $state<Handed>({});
  const notices = watchNotices(
    () => ({ session, snapshot, table, asides, leadsToNameForm: !tv && !talk.open }),
    (dialog) => (opened = dialog),
  );
  const notice = $derived(notices());
  const urgent = $derived(notice?.urgent && notice.says);
  const coaching = new Coaching(() => table);
  /** The game whose lesson is being taken, and the same for as long as the room is waiting to play it. */
  let learning = $state<string>();
  const taught = $derived(learning === gameId && room.status === 'lobby' ? game : undefined);
  let lesson = $state.raw<typeof import('./lobby/LobbyLesson.svelte')>();

  /** The lobby stays until there is a lesson to put in its place. */
  async function learn(): Promise<void> {
    lesson = await later(import('./lobby/LobbyLesson.svelte'));
    if (lesson && room.status === 'lobby') learning = gameId;
  }

  untrack(() => {
    if (!tv) markUnread(talk, session.code, () => snapshot);
  });

  showBadges(() => {
    const players = (room.status !== 'lobby' && room.match?.players) || room.seats;
    return players.map(({ member }) => peopleOf(room).find((each) => each.member === member)?.badge);
  });

  $effect(() => {
    if (table && !table.lent && match > 0) keepScene(table, match);
  });
  $effect(() => (urgent ? tellInDialogs(urgent) : undefined));
  $effect(() => {
    if (!preferences.music) return undefined;
    const begun = later(import('../../platform/browser/music.ts')).then((found) => found?.playMusic());
    return () => void begun.then((stop) => stop?.());
  });
  $effect(() => (playing || tv ? stayAwake() : undefined));
  $effect(() => (mine ? markIcon() : undefined));

  onMount(() =>
    session.listen(({ chat }, { member, chat: all }) => {
      // Lines that are taken down or renamed leave the top bar, and what a screen reader can go back to.
      if (chat.length === 0 && all !== known && JSON.stringify(all) !== JSON.stringify(known)) {
        talk.forget();
        announcer.unsay();
      }
      known = all;
      const heard = chat.filter((line) => line.member !== member);
      if (heard.length === 0 || isWall) return;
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
  <LoadFailed />
{:else if !taught}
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
      {@render children?.()}
      {#if table && coaching.suggests}
        {#await later(import('../../table/coach/Suggest.svelte')) then found}
          {#if found}<found.default {table} crowded={!!noticed} say={(said) => (asides.advice = said)} />{/if}
        {/await}
      {/if}
      {#if !table?.lent}<RoomButtons {session} {snapshot} {game} {tv} />{/if}
    {/snippet}
    {#snippet rail()}<Rail {session} {snapshot} {table} {talk} {coaching} {tv} {isWall} />{/snippet}
    {#if room.status === 'lobby'}
      <Lobby {session} {snapshot} {game} {tv} onlearn={learn} />
    {:else if table && table.view !== null}
      {#key match}{#key table}
          <TableView {table}>
            {#snippet finale(winners)}
              {#await results then found}
                {#if found}<found.default {session} {snapshot} {table} {winners} {match} />{/if}
              {/await}
            {/snippet}
          </TableView>
        {/key}{/key}
    {/if}
  </Frame>
{/if}
{#if learning && lesson}
  <lesson.default game={taught} hasStarted={playing} onleave={() => (learning = undefined)} />
{/if}
{#if session.admission.pass && snapshot.member !== null}
  {#await later(import('./people/PassDialog.svelte')) then found}
    {#if found}<found.default {session} {snapshot} />{/if}
  {/await}
{:else if opened}
  {#await later(import('./NoticeDialogs.svelte')) then found}
    {#if found && opened}<found.default
        {session}
        {snapshot}
        {game}
        {opened}
        onclose={() => (opened = undefined)}
      />{/if}
  {/await}
{/if}
{#if !tv}<Asides {session} {snapshot} {table} onnotice={(name, notice) => (asides[name] = notice)} />{/if}
<Announcer bind:this={announcer} {table} />

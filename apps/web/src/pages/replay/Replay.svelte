<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left';
  import Download from '@lucide/svelte/icons/download';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { Dialog, type Remark } from '@tableside/kit';
  import { isolated, tellInDialogs } from '@tableside/kit/shell';
  import { at, type MatchRecord, type ReplayFrame, type Witness } from '@tableside/rules';
  import { untrack } from 'svelte';
  import type { LoadedGame } from '../../games/games.ts';
  import { BASE } from '../../platform/router.svelte.ts';
  import type { Announcement } from '../../sessions/room-session.svelte.ts';
  import Announcer from '../../table/Announcer.svelte';
  import RemarkBar from '../../table/coach/RemarkBar.svelte';
  import ReviewDialog from '../../table/coach/ReviewDialog.svelte';
  import { reviewsOf } from '../../table/coach/reviews.ts';
  import { othersIn } from '../../table/finale/parts.ts';
  import Finale from '../../table/finale/Finale.svelte';
  import Frame from '../../table/frame/Frame.svelte';
  import Log from '../../table/frame/Log.svelte';
  import { Talk } from '../../table/frame/talk.svelte.ts';
  import TableView from '../../table/TableView.svelte';
  import { loadFolder, luckLines, scoreLines } from '../../table/timeline.ts';
  import Lazy from '../../widgets/Lazy.svelte';
  import LineChart from '../../widgets/LineChart.svelte';
  import NoticeLine from '../../widgets/NoticeLine.svelte';
  import { t } from '../../words/replay.ts';
  import { ReplayTable } from './replay-table.svelte.ts';
  import Transport from './Transport.svelte';

  interface Props {
    record: MatchRecord;
    game: LoadedGame;
    frames: ReplayFrame[];
    seal: string;
    /** It was checked against a hash from before the match, not only against its own. */
    witness: Witness;
    /** The way to where it was played, unless it came from a file. */
    back: { path: string; label: string } | undefined;
    /** What a seat's player, or one of those who shared the seat, is called now. */
    nameOf?: (seat: number, part?: number) => string | undefined;
    announcement?: Announcement;
  }
  let { record, game, frames, seal, witness, back, nameOf, announcement }: Props = $props();
  const { ui } = $derived(game);
  // The names are read as they are shown, so that a new one leaves the replay where it is.
  const players = $derived(
    record.players.map((player, seat) =>
      named(
        { ...player, parts: record.played?.parts[seat]?.map((part, index) => named(part, seat, index)) },
        seat,
      ),
    ),
  );
  const table = $derived(new ReplayTable(frames, players, game));
  const file = $derived(
    URL.createObjectURL(new Blob([JSON.stringify(record, null, 1)], { type: 'application/json' })),
  );
  const title = $derived(t('title', { game: game.name }));
  const pressing = $derived(announcement && ({ kind: 'stall', ...announcement } as const));
  const talk = new Talk();
  const reviews = $derived(reviewsOf(frames, players, ui));
  let explaining = $state(false);
  /** The results link to a player's own review. */
  const linked = untrack(() => players.findIndex((_, seat) => location.search === `?review=${seat}`));
  let reviewing = $state(linked >= 0);
  let pupil = $state(Math.max(0, linked));
  /** The step that is being played again. It is a new object for each try. */
  let retry = $state.raw<{ from: number }>();
  /** The first is on the board. */
  let remarks = $state.raw<Remark[]>([]);

  // A change of language makes the reviews afresh, and with them the remarks that are still to be shown.
  $effect(() => {
    if (remarks.length === 0) return;
    void reviews?.(pupil).then(({ remarks: fresh }) => {
      if (remarks.some((remark) => !fresh.includes(remark)))
        remarks = remarks.flatMap(({ step }) => fresh.filter((remark) => remark.step === step));
    });
  });

  $effect(() => (announcement ? tellInDialogs(announcement.says) : undefined));

  function named<Player extends { name: string }>(player: Player, seat: number, part?: number): Player {
    return {
      ...player,
      get name() {
        return nameOf?.(seat, part) ?? player.name;
      },
    };
  }

  function show(list: Remark[]): void {
    remarks = list;
    reviewing = list.length === 0;
    if (list[0]) table.showDecision(pupil, list[0]);
    else table.seek(table.step);
  }

  function openReview(): void {
    pupil = table.seat ?? pupil;
    show([]);
  }

  function leaveReview(): void {
    remarks = [];
    table.seek(table.step);
  }
</script>

<svelte:head><title>{title}</title></svelte:head>

{#snippet notice()}{#if pressing}<NoticeLine {...pressing} />{/if}{/snippet}

{#if retry}
  {const { from } = $derived(retry)}
  <Lazy load={Promise.all([import('../../table/practice/Retry.svelte'), loadFolder(game.id, game.kept)])}>
    {#snippet children([{ default: Retry }, folder])}
      {#key retry}
        {#if folder}
          <Retry
            {game}
            {folder}
            {players}
            from={at(frames, from).match}
            seat={pupil}
            {pressing}
            onagain={() => (retry = { from })}
            onleave={() => (retry = undefined)}
          />
        {/if}
      {/key}
    {/snippet}
  </Lazy>
{:else}
  <Frame {title} {game} {table} {talk} crowded={!!pressing} notice={pressing && notice}>
    {#snippet buttons()}
      <div class={['buttons', { yields: pressing }]}>
        {#if back}
          <a class="button quiet small" aria-label={back.label} href={BASE + back.path}>
            <Back /><span>{back.label}</span>
          </a>
        {/if}
        {#if reviews}
          <button class="button primary small" aria-label={t('review')} onclick={openReview}>
            <GraduationCap /><span>{t('review')}</span>
          </button>
        {/if}
        <button
          class="button quiet small good"
          aria-label={t('verified')}
          onclick={() => (explaining = true)}
        >
          <ShieldCheck /><span>{t('verified')}</span>
        </button>
        <a
          class="button quiet small"
          aria-label={t('download')}
          href={file}
          download="{record.game}-{record.startedAt.slice(0, 10)}-{seal.slice(0, 6)}.json"
        >
          <Download /><span>{t('download')}</span>
        </a>
      </div>
    {/snippet}
    {#snippet rail()}
      <div class="panel charts">
        <LineChart title={t('scores')} lines={scoreLines(frames)} cursor={table.step} />
        {#if ui.luck}
          <LineChart
            title={t('luck')}
            lines={luckLines(frames, record.players.length, ui)}
            cursor={table.step}
          />
        {/if}
      </div>
      {#if record.played}
        <ul class="panel soft">
          {#each players as { name, parts }, seat (seat)}
            {const others = $derived(othersIn(parts))}
            {#if others}<li>{t('others', { name: isolated(name), others })}</li>{/if}
          {/each}
        </ul>
      {/if}
      <Log {table} {talk} />
    {/snippet}
    <div class="docked">
      {#if remarks[0]}
        <RemarkBar
          remark={remarks[0]}
          last={remarks.length === 1}
          onnext={() => show(remarks.slice(1))}
          onclose={leaveReview}
        />
      {:else}
        <Transport {table} />
      {/if}
      <TableView {table}>{#snippet finale(winners)}<Finale {table} {winners} />{/snippet}</TableView>
    </div>
  </Frame>
  <Announcer {table} />
{/if}
{#if reviewing && reviews && !retry}
  <ReviewDialog
    {reviews}
    {players}
    bind:seat={pupil}
    onshow={show}
    onretry={({ step, from = step }) => ([table.playing, retry] = [false, { from }])}
    onclose={() => (reviewing = false)}
  />
{/if}
{#if explaining}
  <Dialog title={t('verified')} onclose={() => (explaining = false)}>
    {#if witness.bytes}<p>{t('ownBytes')}</p>{/if}
    <p>{witness.commitment ? t('againstShown') : t('againstOwn')}</p>
    <p class="hash">{record.luck.commitment}</p>
    <p>{t('seal')} <span class="hash">{seal}</span></p>
    <a class="button" href="{BASE}verify" target="_blank">{t('check')}</a>
  </Dialog>
{/if}

<style>
  .buttons {
    display: contents;
  }
  .yields .button span {
    display: none;
  }
  @media (width < 48rem) {
    .yields {
      display: none;
    }
  }
  .good {
    color: var(--good);
  }
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    align-items: end;
  }
  @media (width < 75rem), (--compact) {
    .button span {
      display: none;
    }
  }
</style>

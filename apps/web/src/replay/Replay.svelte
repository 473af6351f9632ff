<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import type { Frame as Step, MatchRecord, Witness } from '@tableside/rules';
  import Frame from '../frame/Frame.svelte';
  import Log from '../frame/Log.svelte';
  import { Talk } from '../frame/talk.svelte.ts';
  import type { LoadedGame } from '../games/registry.ts';
  import Announcer from '../table/Announcer.svelte';
  import TableView from '../table/TableView.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LineChart from '../ui/LineChart.svelte';
  import { ReplayTable } from './replay-table.svelte.ts';
  import { t } from './text.ts';
  import { luckLines, scoreLines } from './timeline.ts';
  import Transport from './Transport.svelte';

  interface Props {
    record: MatchRecord;
    game: LoadedGame;
    frames: Step[];
    seal: string;
    /** It was checked against a hash from before the match, not only against its own. */
    witness: Witness;
  }
  let { record, game, frames, seal, witness }: Props = $props();
  const { ui } = $derived(game);
  const table = $derived(new ReplayTable(frames, record.players, ui));
  const file = $derived(
    URL.createObjectURL(new Blob([JSON.stringify(record, null, 1)], { type: 'application/json' })),
  );
  const title = $derived(t('title', { game: game.name }));
  const talk = new Talk();
  let explaining = $state(false);
</script>

<svelte:head><title>{title}</title></svelte:head>
<Frame {title} {game} {table} {talk}>
  {#snippet buttons()}
    <button class="button quiet small good" aria-label={t('verified')} onclick={() => (explaining = true)}>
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
    <Log {table} {talk} />
  {/snippet}
  <div class="docked">
    <Transport {table} />
    <TableView {table} />
  </div>
</Frame>
<Announcer {table} />
{#if explaining}
  <Dialog title={t('verified')} onclose={() => (explaining = false)}>
    {#if witness.bytes}<p>{t('ownBytes')}</p>{/if}
    <p>{witness.commitment ? t('againstShown') : t('againstOwn')}</p>
    <p class="hash">{record.luck.commitment}</p>
    <p>{t('seal')} <span class="hash">{seal}</span></p>
  </Dialog>
{/if}

<style>
  .good {
    color: var(--good);
  }
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    align-items: end;
  }
  @media (--compact) {
    .button span {
      display: none;
    }
  }
</style>

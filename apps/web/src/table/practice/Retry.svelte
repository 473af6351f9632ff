<!-- Playing on from a mistake, against bots. It fills the window. -->
<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left';
  import Again from '@lucide/svelte/icons/rotate-ccw';
  import { Choice, type TablePlayer } from '@tableside/kit';
  import { keepFocus } from '@tableside/kit/shell';
  import type { GameFolder, Match, Seat } from '@tableside/rules';
  import { untrack } from 'svelte';
  import type { LoadedGame } from '../../games/games.ts';
  import NoticeLine, { type Notice } from '../../widgets/NoticeLine.svelte';
  import { t } from '../../words/practice.ts';
  import { t as roomText } from '../../words/room.ts';
  import Announcer from '../Announcer.svelte';
  import Suggest from '../coach/Suggest.svelte';
  import Finale from '../finale/Finale.svelte';
  import Frame from '../frame/Frame.svelte';
  import Log from '../frame/Log.svelte';
  import { Talk } from '../frame/talk.svelte.ts';
  import TableView from '../TableView.svelte';
  import { RetryTable } from './retry-table.svelte.ts';

  interface Props {
    game: LoadedGame;
    folder: GameFolder;
    from: Match;
    players: TablePlayer[];
    seat: Seat;
    /** Something from outside the practice, which comes before its own notices. */
    pressing?: Notice;
    onagain: () => void;
    onleave: () => void;
  }
  let { game, folder, from, players, seat, pressing, onagain, onleave }: Props = $props();
  const table = untrack(() => new RetryTable(game, folder, from, players, seat));
  const talk = new Talk();
  let advice = $state.raw<Notice>();
  let isTold = $state(false);
  const notice = $derived.by((): Notice | undefined => {
    if (pressing) return pressing;
    if (advice ?? (isTold || table.told.length > 0)) return advice;
    return {
      kind: 'offer',
      says: t('fresh'),
      action: { label: roomText('gotIt'), act: () => (isTold = true) },
    };
  });

  table.run();
</script>

{#snippet noticeLine()}{#if notice}<NoticeLine {...notice} />{/if}{/snippet}

<div {@attach keepFocus}>
  <Frame title={t('retry', { game: game.name })} {game} {table} {talk} crowded notice={notice && noticeLine}>
    {#snippet buttons()}
      <Suggest {table} crowded={!!notice} say={(said) => (advice = said)} />
      <button class="button quiet small" aria-label={t('toReview')} onclick={onleave}>
        <Back /><span>{t('toReview')}</span>
      </button>
    {/snippet}
    {#snippet rail()}<Log {table} {talk} />{/snippet}
    <TableView {table}>
      {#snippet finale(winners)}
        <Finale {table} {winners}>
          {#snippet next()}
            <Choice class="button primary" onchoose={onagain}><Again />{t('again')}</Choice>
          {/snippet}
        </Finale>
      {/snippet}
    </TableView>
  </Frame>
</div>
<Announcer {table} />

<style>
  @media (width < 72rem), (--compact) {
    span {
      display: none;
    }
  }
</style>

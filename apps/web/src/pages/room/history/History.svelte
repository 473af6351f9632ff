<!-- A room's seasons: the standings of one, and its matches evening by evening. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { Dialog, refuse } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import { gamesIn, rankSeason, seasonsOf } from '@tableside/protocol';
  import { nameOfGame } from '../../../games/games.ts';
  import { sheetLanguage } from '../../../platform/language/sheets.ts';
  import { api } from '../../../platform/router.svelte.ts';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import Confirm from '../../../widgets/Confirm.svelte';
  import SeasonStandings from '../../../widgets/season/SeasonStandings.svelte';
  import { t } from '../../../words/history.ts';
  import PastMatch from './PastMatch.svelte';

  let { session, snapshot, onclose }: RoomProps & { onclose: () => void } = $props();
  const { room, member } = $derived(snapshot);
  const seasons = $derived(seasonsOf(room));
  const latest = $derived(seasons.length - 1);
  let season = $derived(latest);
  const evenings = $derived(seasons[season] ?? []);
  const games = $derived(gamesIn(evenings));
  let chosen = $state('');
  const game = $derived(games.find((id) => id === chosen));
  const lines = $derived(rankSeason(evenings, game));
  const mayBegin = $derived(member === room.owner && season === latest && games.length > 0);

  async function download(sheet: 'historyCsv' | 'seasonCsv'): Promise<void> {
    const file = await api[sheet](room.code, room.invite ?? undefined, sheetLanguage());
    if (!file.ok) return refuse(explain(file.error));
    const name = `tableside-${room.code}${sheet === 'seasonCsv' ? '-season' : ''}.csv`;
    Object.assign(document.createElement('a'), {
      href: URL.createObjectURL(file.value),
      download: name,
    }).click();
  }
</script>

<Dialog title={t('history')} wide {onclose}>
  <div class="row wrap">
    {#if latest > 0}
      <select aria-label={t('whichSeason')} bind:value={season}>
        {#each [...seasons.keys()].reverse() as value (value)}
          <option {value}>{t('season', { number: value + 1 })}</option>
        {/each}
      </select>
    {:else}
      <h3>{t('thisSeason')}</h3>
    {/if}
    {#if games.length > 1}
      <select aria-label={t('whichGame')} bind:value={() => game ?? '', (id) => (chosen = id)}>
        <option value="">{t('allGames')}</option>
        {#each games as value (value)}<option {value}>{nameOfGame(value)}</option>{/each}
      </select>
    {/if}
  </div>
  {#if lines.length > 0}
    <SeasonStandings {lines} own={member} meetings="evenings" />
  {:else}
    <p class="soft">{t('seasonEmpty')}</p>
  {/if}
  <div class="row wrap">
    <button class="button small" onclick={() => download('seasonCsv')}><Download />{t('csv.season')}</button>
    <button class="button small" onclick={() => download('historyCsv')}><Download />{t('csv')}</button>
    {#if mayBegin}
      <Confirm
        label={t('newSeason')}
        how={t('newSeason.how')}
        onconfirm={() => session.send({ type: 'new-season' })}
      />
    {/if}
  </div>
  {#each evenings.toReversed() as { matches } (matches[0]?.number)}
    <h3>{t('eveningOf', { at: matches[0]?.startedAt ?? 0 })}</h3>
    <div class="tables">
      {#each matches.toReversed() as past (past.number)}<PastMatch {room} {past} />{/each}
    </div>
  {/each}
</Dialog>

<style>
  select {
    max-width: 100%;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    align-items: start;
    gap: 0.75rem 1.5rem;
    font-size: 0.875rem;
  }
  .tables :global {
    caption,
    .who {
      text-align: left;
      overflow-wrap: anywhere;
    }
    :is(th, td) {
      padding: 0.15rem 0.3rem;
      border-bottom: 0.0625rem solid var(--line);
    }
    :is(th, td):not(.who) {
      text-align: right;
    }
    th {
      color: var(--soft);
      font-size: 0.75rem;
    }
  }
</style>

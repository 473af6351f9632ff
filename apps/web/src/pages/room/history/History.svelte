<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { Dialog, refuse } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import type { Room } from '@tableside/protocol';
  import { findListing } from '../../../games/games.ts';
  import { api } from '../../../platform/router.svelte.ts';
  import { t } from '../../../words/history.ts';
  import PastMatch from './PastMatch.svelte';
  import { scoreboard } from './scoreboard.ts';

  let { room, onclose }: { room: Room; onclose: () => void } = $props();
  const games = $derived([...new Set(room.history.filter(({ result }) => result).map(({ game }) => game))]);

  async function download(): Promise<void> {
    const file = await api.historyCsv(room.code, room.invite ?? undefined);
    if (!file.ok) return refuse(explain(file.error));
    const href = URL.createObjectURL(file.value);
    Object.assign(document.createElement('a'), { href, download: `tableside-${room.code}.csv` }).click();
  }
</script>

<Dialog title={t('history')} wide {onclose}>
  <div class="row wrap">
    <p class="soft grow how">{t('how')}</p>
    <button class="button small" onclick={download}><Download />{t('csv')}</button>
  </div>
  <h3>{t('totals')}</h3>
  <div class="tables">
    {#each games as game (game)}
      <table>
        <caption><b>{findListing(game)?.name ?? game}</b></caption>
        <thead>
          <tr>
            <th class="who">{t('player')}</th><th>{t('matches')}</th><th>
              {t('winsHeading')}
            </th>
          </tr>
        </thead>
        <tbody>
          {#each scoreboard(room.history.filter((past) => past.game === game)) as { key, name, played, wins } (key)}
            <tr><td class="who" translate="no"><bdi>{name}</bdi></td><td>{played}</td><td>{wins}</td></tr>
          {/each}
        </tbody>
      </table>
    {/each}
  </div>
  <h3>{t('matches')}</h3>
  <div class="tables">
    {#each room.history.toReversed() as past (past.number)}<PastMatch {room} {past} />{/each}
  </div>
</Dialog>

<style>
  .how {
    min-width: 14rem;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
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

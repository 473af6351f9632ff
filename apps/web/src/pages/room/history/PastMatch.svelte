<script lang="ts">
  import { standingsOf, type PastMatch, type Room } from '@tableside/protocol';
  import { nameOfGame } from '../../../games/games.ts';
  import { pageOf } from '../../../platform/invitation.ts';
  import { t } from '../../../words/history.ts';

  let { room, past }: { room: Room; past: PastMatch } = $props();
  const { number, game, result, startedAt } = $derived(past);
</script>

<table>
  <caption>
    <span class="row">
      <span class="grow">
        <b>
          {t(result ? 'match' : 'past.abandoned', { number, game: nameOfGame(game) })}
        </b><br />
        <span class="soft">{t('time', { at: startedAt })}</span>
      </span>
      {#if result}<a class="button small" href={pageOf(room, `matches/${number}`)} target="_blank">
          {t('replay')}
        </a>{/if}
    </span>
  </caption>
  <thead>
    <tr>
      <th>{t('place')}</th><th class="who">{t('player')}</th><th>{t('score')}</th>
    </tr>
  </thead>
  <tbody>
    {#each standingsOf(past) as { member, name, place, score, share, credited, won } (member)}
      <tr class={{ won, soft: !credited }}>
        <td>{place}</td>
        <td class="who">
          <bdi translate="no">{name}</bdi>
          {#if share < 1}<span class="share">{t('share', { share, credited })}</span>{/if}
        </td>
        <td>{score}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th:first-child {
    width: 0;
  }
  .share {
    display: block;
    font-size: 0.75rem;
    font-weight: 550;
  }
  .won {
    background: var(--glow);
    font-weight: 800;
  }
</style>

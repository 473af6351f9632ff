<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import { kitText } from '@tableside/kit/shell';
  import type { Entrant } from '@tableside/protocol';
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import { t } from '../../../words/tournament.ts';

  /** Only the organiser can choose an entrant. */
  let { session, tournament, onchoose }: TournamentProps & { onchoose?: (entrant: string) => void } =
    $props();
  const admitted = $derived(tournament.entrants.filter(({ status }) => status === 'in'));
</script>

{#snippet label({ id, name, bot, status, connected, muted }: Entrant)}
  <span class="clip" dir="auto" translate="no">{name}</span>
  {#if bot}<Bot aria-label={kitText('bot')} />{/if}
  {#if muted && session.isOrganiser}<VolumeOff aria-label={t('tag.muted')} />{/if}
  {#if status !== 'in'}<span class="tag">{t(`tag.${status}`)}</span>
  {:else if id === session.role.entrant}<span class="tag">{kitText('you')}</span>
  {:else if !connected}<span class="tag">{kitText('away')}</span>{/if}
{/snippet}

<section class="panel stack">
  <h2>{t('entrants', { count: admitted.length })}</h2>
  <ul class="row wrap">
    {#each session.isOrganiser ? tournament.entrants : admitted as each (each.id)}
      <li>
        {#if onchoose}
          <button class="button small" onclick={() => onchoose(each.id)}>{@render label(each)}</button>
        {:else}
          <b class="row">{@render label(each)}</b>
        {/if}
      </li>
    {/each}
  </ul>
  {#if session.isOrganiser && tournament.entrants.length > 0}<p class="soft">{t('entrants.how')}</p>{/if}
</section>

<style>
  ul {
    gap: 0.35rem;
  }
  li {
    max-width: 100%;
    animation: pop 0.3s;
  }
  button {
    max-width: 100%;
    font-size: 1rem;
  }
  b {
    gap: 0.3rem;
    padding: 0.25rem 0.6rem;
    border: 0.0625rem solid var(--line);
    border-radius: 1rem;
  }
</style>

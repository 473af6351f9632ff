<!-- What the organiser can do about one entrant. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import { tableOf, type Entrant, type TournamentCommand } from '@tableside/protocol';
  import { untrack } from 'svelte';
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import { t } from '../../../words/tournament.ts';
  import { tablesWithBots } from '../sayings.ts';

  let { session, tournament, entrant, onclose }: TournamentProps & { entrant: Entrant; onclose: () => void } =
    $props();
  const { id, status } = $derived(entrant);
  const free = $derived(status === 'in' && !tableOf(tournament, id) ? tablesWithBots(tournament) : []);
  let name = $state(untrack(() => entrant.name));

  async function send(command: TournamentCommand): Promise<void> {
    if (await session.send(command)) onclose();
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void send({ type: 'rename', entrant: id, name });
  }
</script>

<Dialog title={isolated(entrant.name)} {onclose}>
  <form class="row" onsubmit={rename}>
    <input class="grow" dir="auto" aria-label={t('newName')} bind:value={name} />
    <button class="button">{t('rename')}</button>
  </form>
  {#each free as { room, number } (room)}
    <button class="button" onclick={() => send({ type: 'reseat', entrant: id, table: room })}>
      {t('seatAt', { number })}
    </button>
  {/each}
  {#if status !== 'in'}
    <button class="button primary" onclick={() => send({ type: 'admit', entrant: id })}>{t('admit')}</button>
  {/if}
  {#if status !== 'withdrawn'}
    <div class="field">
      <span class="soft">{t('withdraw.how')}</span>
      <button class="button error" onclick={() => send({ type: 'withdraw', entrant: id })}>
        {t('withdraw')}
      </button>
    </div>
  {/if}
</Dialog>

<!-- What the organiser can do about one entrant. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import { tableOf, type Entrant, type TournamentCommand, type TournamentSeason } from '@tableside/protocol';
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import Switch from '../../../widgets/Switch.svelte';
  import { t } from '../../../words/tournament.ts';
  import { tablesWithBots } from '../sayings.ts';
  import RenameForm from './RenameForm.svelte';

  interface Props extends TournamentProps {
    entrant: Entrant;
    regulars: TournamentSeason['regulars'];
    onclose: () => void;
  }
  let { session, tournament, entrant, regulars, onclose }: Props = $props();
  const { id, status, muted, regular } = $derived(entrant);
  const free = $derived(status === 'in' && !tableOf(tournament, id) ? tablesWithBots(tournament) : []);
  const isDoorOpen = $derived(!tournament.approval && tournament.status !== 'finished');
  let keepsOut = $state(true);
  let renames = $state(false);

  async function send(command: TournamentCommand): Promise<void> {
    if (await session.send(command)) onclose();
  }

  /** Mutes or withdraws them, with whatever else it takes to make that hold. */
  async function stop(command: TournamentCommand): Promise<void> {
    const renaming = renames && ({ type: 'rename', entrant: id } as const);
    if (isDoorOpen && keepsOut) await session.send({ type: 'set', approval: true });
    if (renaming) await session.send(renaming);
    await send(command);
  }
</script>

<Dialog title={isolated(entrant.name)} {onclose}>
  <RenameForm person={entrant} {send} />
  {#if regulars.length > 0 && !tournament.next}
    <label class="field">
      {t('regular')}
      <select
        value={regular ?? ''}
        onchange={({ currentTarget }) =>
          session.send({ type: 'recognise', entrant: id, regular: currentTarget.value || null })}
      >
        <option value="">{t('regular.none')}</option>
        {#each regulars as each (each.id)}<option value={each.id} translate="no">{each.name}</option>{/each}
      </select>
    </label>
  {/if}
  {#if free.length > 0}<p class="soft">{t('late.how')}</p>{/if}
  {#each free as { room, number } (room)}
    <button class="button" onclick={() => send({ type: 'reseat', entrant: id, table: room })}>
      {t('seatAt', { number })}
    </button>
  {/each}
  {#if status !== 'in'}
    <button class="button primary" onclick={() => send({ type: 'admit', entrant: id })}>{t('admit')}</button>
  {/if}
  <div class="field">
    <span class="soft">{t('mute.how')}</span>
    <button
      class="button"
      onclick={() => (muted ? send : stop)({ type: 'mute', entrant: id, muted: !muted })}
    >
      {t(muted ? 'unmute' : 'mute')}
    </button>
  </div>
  {#if status !== 'withdrawn'}
    <div class="field">
      <span class="soft">{t('withdraw.how')}</span>
      <button class="button error" onclick={() => stop({ type: 'withdraw', entrant: id })}>
        {t('withdraw')}
      </button>
    </div>
    <Switch
      label={t('renameToo')}
      detail={t('renameToo.how')}
      on={renames}
      onchange={(on) => (renames = on)}
    />
    {#if isDoorOpen}
      <Switch
        label={t('keepOut')}
        detail={t('keepOut.how')}
        on={keepsOut}
        onchange={(on) => (keepsOut = on)}
      />
    {/if}
  {/if}
</Dialog>

<style>
  select {
    max-width: 55%;
  }
  .field button {
    flex: none;
  }
</style>

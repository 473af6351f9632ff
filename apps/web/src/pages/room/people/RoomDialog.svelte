<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { showBadges } from '@tableside/kit/shell';
  import { BASE } from '../../../platform/router.svelte.ts';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import AlertSwitch from '../../../widgets/alerts/AlertSwitch.svelte';
  import PreferencesDialog from '../../../widgets/PreferencesDialog.svelte';
  import YouButton from '../../../widgets/YouButton.svelte';
  import { t as common } from '../../../words/common.ts';
  import { t } from '../../../words/people.ts';
  import Evening from '../history/Evening.svelte';
  import Invite from './Invite.svelte';
  import Luck from './Luck.svelte';
  import NameForm from './NameForm.svelte';
  import PersonRow from './PersonRow.svelte';
  import RoomSettings from './RoomSettings.svelte';
  import SureButton from './SureButton.svelte';
  import TurnClock from './TurnClock.svelte';

  let { session, snapshot, onclose }: RoomProps & { onclose: () => void } = $props();
  const { room } = $derived(snapshot);
  let settings = $state(false);

  showBadges(() => room.seats.map(({ badge }) => badge));
</script>

<Dialog title={t('people')} wide {onclose}>
  <div class="row wrap shortcuts">
    <button class="button small" onclick={() => (settings = true)}>{common('settings')}</button>
    <a class="button small" href={BASE}>{common('backHome')}</a>
  </div>
  <div class="columns">
    <div class="stack">
      {#if snapshot.member === null && room.status !== 'lobby'}<NameForm
          {session}
          {snapshot}
          seatFree={false}
        />{/if}
      <ul class="stack">
        {#each room.seats as person, seat (person.member)}<PersonRow
            {session}
            {snapshot}
            {person}
            {seat}
          />{/each}
        {#each room.guests as person (person.member)}<PersonRow {session} {snapshot} {person} />{/each}
      </ul>
      {#if snapshot.member !== null}
        <div class="row wrap">
          <YouButton label={t('otherDevice')} opens="link" />
          <YouButton label={common('you')} opens="profile" />
        </div>
      {/if}
      {#if snapshot.host}
        {#if room.status === 'playing'}
          <div class="row">
            <SureButton
              label={room.paused ? t('resume') : t('pause')}
              onclick={() => session.send({ type: room.paused ? 'resume' : 'pause' })}
            />
            <SureButton label={t('abandon')} grave onclick={() => session.send({ type: 'abandon' })} />
          </div>
        {/if}
        <RoomSettings {session} {snapshot} />
      {:else if room.unhurried || room.turnSeconds !== null}
        <TurnClock {session} {snapshot} />
      {/if}
      {#if snapshot.seat !== null}<AlertSwitch />{/if}
    </div>
    <div class="stack">
      <Invite {room} />{#if !room.tournament}<Evening {session} {snapshot} />{/if}<Luck {room} />
    </div>
  </div>
</Dialog>
{#if settings}<PreferencesDialog onclose={() => (settings = false)} />{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 18rem;
    gap: 1.5rem;
  }
  /* A tall window's top bar has no room for these. */
  .shortcuts {
    display: none;
  }
  @media (--tall) {
    .shortcuts {
      display: flex;
    }
  }
  ul {
    gap: 0.3rem;
  }
  @media (width < 44rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>

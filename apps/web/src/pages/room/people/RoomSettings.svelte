<!-- The host's settings for the room itself. None of them disturbs a match or its results. -->
<script lang="ts">
  import { t as setup } from '../../../words/setup.ts';
  import Switch from '../../../widgets/Switch.svelte';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import SureButton from './SureButton.svelte';
  import { t } from '../../../words/people.ts';
  import TurnClock from './TurnClock.svelte';

  let { session, snapshot }: RoomProps = $props();
  const { name, invite, unhurried, locked, barred } = $derived(snapshot.room);
</script>

<label class="field">
  <b>{setup('roomName')}</b>
  <input
    class="grow"
    value={name}
    dir="auto"
    onchange={({ currentTarget }) =>
      session.send({ type: 'set-room', name: currentTarget.value.trim() || null })}
  />
</label>
<TurnClock {session} {snapshot} />
<Switch
  label={setup('unhurried')}
  detail={setup('unhurriedHow')}
  on={unhurried}
  onchange={(on) => session.send({ type: 'set-room', unhurried: on })}
/>
<Switch
  label={t('lock')}
  detail={t('lockHow')}
  on={locked}
  onchange={(on) => session.send({ type: 'lock', locked: on })}
/>
<Switch
  label={setup('private')}
  detail={setup('privateHow')}
  on={invite !== null}
  onchange={(on) => session.send({ type: 'set-room', private: on })}
/>
{#if invite}
  <div class="field">
    <span class="soft">{t('renewHow')}</span>
    {#key invite}<SureButton
        label={t('renew')}
        grave
        onclick={() => session.sendOnce({ type: 'renew-invite' })}
      />{/key}
  </div>
{/if}
{#if barred.length > 0}
  <h3>{t('barred')}</h3>
  <p class="soft">{t(invite ? 'barredPrivate' : 'barredPublic')}</p>
  {#each barred as person (person.member)}
    <div class="field">
      <b class="clip" dir="auto" translate="no">{person.name}</b>
      <SureButton
        label={t('readmit')}
        onclick={() => session.sendOnce({ type: 'readmit', member: person.member })}
      />
    </div>
  {/each}
{/if}

<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Evening from './Evening.svelte';
  import Invite from './Invite.svelte';
  import PersonRow from './PersonRow.svelte';
  import type { RoomProps } from './session.svelte.ts';
  import SureButton from './SureButton.svelte';
  import { text } from './text.ts';
  import TurnClock from './TurnClock.svelte';

  let { session, snapshot, onclose }: RoomProps & { onclose: () => void } = $props();
  const { room } = $derived(snapshot);
</script>

<Dialog title={text.people} wide {onclose}>
  <div class="columns">
    <div class="stack">
      <ul class="stack">
        {#each room.seats as person, seat (person.member)}<PersonRow
            {session}
            {snapshot}
            {person}
            {seat}
          />{/each}
        {#each room.guests as person (person.member)}<PersonRow {session} {snapshot} {person} />{/each}
      </ul>
      {#if snapshot.host}
        <TurnClock {session} {snapshot} />
        <label class="field">
          {text.lock}<input
            type="checkbox"
            checked={room.locked}
            onchange={() => session.send({ type: 'lock', locked: !room.locked })}
          />
        </label>
        {#if room.status === 'playing'}
          <div class="row">
            <SureButton
              label={room.paused ? text.resume : text.pause}
              onclick={() => session.send({ type: room.paused ? 'resume' : 'pause' })}
            />
            <SureButton label={text.abandon} grave onclick={() => session.send({ type: 'abandon' })} />
          </div>
        {/if}
      {/if}
      <Evening {room} />
    </div>
    <Invite code={room.code} />
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 18rem;
    gap: 1.5rem;
  }
  ul {
    gap: 0.3rem;
  }
  @media (width < 800px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>

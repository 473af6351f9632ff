<script lang="ts">
  import type { RoomProps } from './session.svelte.ts';
  import { text } from './text.ts';

  let { session, snapshot }: RoomProps = $props();
  const seconds = $derived(snapshot.room.turnSeconds ?? 0);
</script>

<label class="field">
  {text.turnClock}
  <select
    value={seconds}
    disabled={!snapshot.host}
    onchange={({ currentTarget }) =>
      session.send({ type: 'configure', turnSeconds: Number(currentTarget.value) || null })}
  >
    {#each new Set([0, 15, 30, 60, 120, seconds]) as value (value)}<option {value}>
        {value ? text.seconds(value) : text.noClock}
      </option>{/each}
  </select>
</label>

<script lang="ts">
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import ClockSelect from '../../../widgets/ClockSelect.svelte';

  let { session, snapshot }: RoomProps = $props();
  const { unhurried, turnSeconds } = $derived(snapshot.room);
</script>

<ClockSelect
  seconds={unhurried ? null : turnSeconds}
  disabled={!snapshot.host || unhurried}
  onchange={(seconds) => session.send({ type: 'set-room', turnSeconds: seconds })}
/>

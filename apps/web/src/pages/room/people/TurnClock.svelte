<!-- The room's turn clock: of seconds, or in an unhurried room of hours or days. -->
<script lang="ts">
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import ClockSelect from '../../../widgets/ClockSelect.svelte';

  let { session, snapshot }: RoomProps = $props();
  const { unhurried, turnSeconds, longClock } = $derived(snapshot.room);
  /** An unhurried room may still have a short clock from before, which does not run there. */
  const isIdle = $derived(unhurried && !longClock);
</script>

<ClockSelect
  seconds={isIdle ? null : turnSeconds}
  long={unhurried}
  disabled={!snapshot.host}
  onchange={(seconds) => session.send({ type: 'set-room', turnSeconds: seconds })}
/>

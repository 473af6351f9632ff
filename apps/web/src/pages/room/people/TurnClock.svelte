<!-- The room's pace: its turn clock or, where there can be none, that it is unhurried. -->
<script lang="ts">
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import ClockSelect from '../../../widgets/ClockSelect.svelte';
  import { t } from '../../../words/room.ts';

  let { session, snapshot }: RoomProps = $props();
  const { unhurried, turnSeconds } = $derived(snapshot.room);
</script>

{#if unhurried}
  <p class="field soft">{t('unhurried')}</p>
{:else}
  <ClockSelect
    seconds={turnSeconds}
    disabled={!snapshot.host}
    onchange={(seconds) => session.send({ type: 'set-room', turnSeconds: seconds })}
  />
{/if}

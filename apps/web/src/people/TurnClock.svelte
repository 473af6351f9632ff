<script lang="ts">
  import type { RoomProps } from '../room/session.svelte.ts';
  import { t } from './text.ts';

  let { session, snapshot }: RoomProps = $props();
  const seconds = $derived(snapshot.room.unhurried ? 0 : (snapshot.room.turnSeconds ?? 0));
</script>

<label class="field">
  {t('turnClock')}
  <select
    value={seconds}
    disabled={!snapshot.host || snapshot.room.unhurried}
    onchange={({ currentTarget }) =>
      session.send({ type: 'set-room', turnSeconds: Number(currentTarget.value) || null })}
  >
    {#each new Set([0, 15, 30, 60, 120, seconds]) as value (value)}<option {value}>
        {value ? t('seconds', { count: value }) : t('noClock')}
      </option>{/each}
  </select>
</label>

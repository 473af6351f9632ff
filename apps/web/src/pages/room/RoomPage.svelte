<script lang="ts">
  import { untrack } from 'svelte';
  import { RoomSession } from '../../sessions/room-session.svelte.ts';
  import Lazy from '../../widgets/Lazy.svelte';
  import OwnRoom from './OwnRoom.svelte';

  let { code, tv }: { code: string; tv: boolean } = $props();
  const afresh = (): RoomSession => new RoomSession(code, tv ? 'screen' : 'member');
  let session = $state.raw(untrack(afresh));
</script>

{#if session.admission.guests.length > 0}
  <Lazy load={import('./shared/SharedRoom.svelte')}>
    {#snippet children({ default: SharedRoom })}
      <SharedRoom {code} ondone={() => (session = afresh())} />
    {/snippet}
  </Lazy>
{:else}
  <OwnRoom {session} {tv} />
{/if}

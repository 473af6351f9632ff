<!-- A room on a device where several people play. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { wearBadge } from '../badge.svelte.ts';
  import Entrance from '../Entrance.svelte';
  import { RoomGame } from '../room-game.svelte.ts';
  import Room from '../Room.svelte';
  import CurtainButton from './CurtainButton.svelte';
  import { Curtain } from './curtain.svelte.ts';
  import { Sharers } from './sharers.svelte.ts';

  let { code, ondone }: { code: string; ondone: () => void } = $props();
  const sharers = new Sharers(untrack(() => code));
  const session = sharers.common;
  const loading = new RoomGame(session);
  const curtain = new Curtain(session, () => loading.game);

  wearBadge(() => sharers.owner);
  $effect(() => {
    if (sharers.areDone) ondone();
  });
</script>

<Entrance {session}>
  {#snippet room(snapshot)}
    <Room {session} {snapshot} {loading} table={curtain.lent ?? curtain.common} tv={false}>
      <CurtainButton {curtain} />
    </Room>
  {/snippet}
</Entrance>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { stayAwake } from '../../../platform/browser/wake-lock.ts';
  import Arrival from '../Arrival.svelte';
  import { TournamentSession } from '../../../sessions/tournament-session.svelte.ts';
  import Wall from './Wall.svelte';

  let { code }: { code: string } = $props();
  const session = new TournamentSession(
    untrack(() => code),
    'wall',
  );

  onMount(stayAwake);
  onMount(() => () => session.close());
</script>

<Arrival {session}>
  {#snippet page(tournament, game)}<Wall {session} {tournament} {game} />{/snippet}
</Arrival>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { stayAwake } from '../browser/wake-lock.ts';
  import Arrival from '../tournament/Arrival.svelte';
  import { Following } from '../tournament/following.svelte.ts';
  import Wall from './Wall.svelte';

  let { code }: { code: string } = $props();
  const following = new Following(
    untrack(() => code),
    'wall',
  );

  onMount(stayAwake);
  onMount(() => () => following.close());
</script>

<Arrival {following}>
  {#snippet page(tournament, game)}<Wall {following} {tournament} {game} />{/snippet}
</Arrival>

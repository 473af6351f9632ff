<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { stayAwake } from '../browser/wake-lock.ts';
  import Arrival from './Arrival.svelte';
  import { follow } from './following.svelte.ts';
  import Hall from './Hall.svelte';

  let { code }: { code: string } = $props();
  const following = follow(untrack(() => code));

  onMount(() => void following.claim());
  // A phone that fell asleep would miss the start of the round.
  $effect(() => (following.role.entrant ? stayAwake() : undefined));
</script>

<svelte:window onhashchange={() => following.claim()} />

<Arrival {following}>
  {#snippet page(tournament, game)}<Hall {following} {tournament} {game} />{/snippet}
</Arrival>

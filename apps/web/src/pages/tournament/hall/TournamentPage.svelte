<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { stayAwake } from '../../../platform/browser/wake-lock.ts';
  import Arrival from '../Arrival.svelte';
  import { ringForTable } from '../../../sessions/tournament-call.svelte.ts';
  import { sharedSession, takeToTables } from '../../../sessions/tournament-session.svelte.ts';
  import Hall from './Hall.svelte';

  let { code }: { code: string } = $props();
  const session = sharedSession(untrack(() => code));

  takeToTables(session);
  ringForTable(session);
  onMount(() => void session.claim());
  // A phone that fell asleep would miss the start of the round.
  $effect(() => (session.role.entrant ? stayAwake() : undefined));
</script>

<svelte:window onhashchange={() => session.claim()} />

<Arrival {session}>
  {#snippet page(tournament, game)}<Hall {session} {tournament} {game} />{/snippet}
</Arrival>

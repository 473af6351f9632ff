<script lang="ts">
  import type { Cue, Move, View } from '@tableside/rules/pebbles';
  import type { Table } from '../contract.ts';
  import Pile from './Pile.svelte';

  let { table, seat }: { table: Table<View, Move, Cue>; seat: number } = $props();
</script>

<Pile count={table.view.taken[seat] ?? 0} />

<script lang="ts">
  import type { Table } from '@tableside/kit';
  import type { Cue, Move, View } from '../rules/index.ts';
  import Pile from './Pile.svelte';

  let { table, seat }: { table: Table<View, Move, Cue>; seat: number } = $props();
</script>

<Pile count={table.view.taken[seat] ?? 0} />

<script lang="ts">
  import Sea from './Sea.svelte';
  import type { SeaTable } from './table.ts';

  let { table }: { table: SeaTable } = $props();
</script>

<Sea {table} />

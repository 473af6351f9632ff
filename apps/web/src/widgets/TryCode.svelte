<!-- The box for a room's code, on a page that led nowhere. Few come here, so only they load it. -->
<script lang="ts">
  import { later } from './later.ts';
</script>

{#await later(import('./JoinBox.svelte')) then found}
  {#if found}<found.default />{/if}
{/await}

<script lang="ts">
  import { at } from '@tableside/kit';
  import type { View } from '../rules/index.ts';
  import Flock from './art/Flock.svelte';

  let { view, seat }: { view: View; seat: number } = $props();
</script>

<Flock weights={at(view.tallies, seat).flown} />

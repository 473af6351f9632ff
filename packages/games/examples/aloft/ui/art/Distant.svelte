<!-- A whole balloon with nobody to be seen in it, for an SVG. It is 200 by 250. -->
<script lang="ts">
  import Envelope from './Envelope.svelte';

  let { place, flight }: { place: number; flight?: number } = $props();
</script>

<path d="M80 202L84 226M120 202L116 226" stroke="#5b3a1c" stroke-width="3" />
<path d="M81 224H119L115 249H85Z" fill="#c58b46" stroke="#5b3a1c" stroke-width="2" stroke-linejoin="round" />
<Envelope {place} {flight} />

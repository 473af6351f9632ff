<script lang="ts">
  import { encode } from 'uqr';

  let { link }: { link: string } = $props();
  const { data, size } = $derived(encode(link, { border: 3 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label="QR code for {link}"><path d={squares} /></svg>

<style>
  svg {
    display: block;
    width: var(--qr, 11rem);
    border-radius: 0.6rem;
    background: #fff;
    fill: #111;
    shape-rendering: crispEdges;
  }
</style>

<!-- A seat's mark, around the origin in a box of 25: an animal on a shield, so that it is never taken for a piece. -->
<script lang="ts">
  import type { Badge } from '@tableside/protocol';
  import { seatColour } from '../art/shapes.ts';
  import { badgesHere } from './badges.ts';

  const ANIMALS = new URL('./badges.svg', import.meta.url).href;

  let { seat, badge }: { seat: number; badge?: Badge } = $props();
  const badgeAt = badgesHere();
  const animal = $derived(badge ?? badgeAt(seat));
</script>

<path
  d="M-10.5-11.5h21v12.5c0 6-5.5 9-10.5 11-5-2-10.5-5-10.5-11z"
  style:fill={seatColour(seat)}
  stroke="#1c1712"
  stroke-width="1.3"
  stroke-linejoin="round"
/>
<use href="{ANIMALS}#{animal}" transform="translate(-8.4 -9.6) scale(0.033)" fill="#1c1712" stroke="none" />

<!-- A seat's mark, around the origin in a box of 25: an animal on a shield, so that it is never taken for a piece. -->
<script lang="ts">
  import duck from '@tableside/kit/art/duck';
  import fox from '@tableside/kit/art/fox-head';
  import hummingbird from '@tableside/kit/art/hummingbird';
  import pig from '@tableside/kit/art/pig';
  import squirrel from '@tableside/kit/art/squirrel';
  import turtle from '@tableside/kit/art/turtle';
  import { seatColour } from '../art/shapes.ts';

  const ANIMALS = [fox, hummingbird, duck, turtle, squirrel, pig];

  let { seat }: { seat: number } = $props();
</script>

<path
  d="M-10.5-11.5h21v12.5c0 6-5.5 9-10.5 11-5-2-10.5-5-10.5-11z"
  style:fill={seatColour(seat)}
  stroke="#1c1712"
  stroke-width="1.3"
  stroke-linejoin="round"
/>
<path d={ANIMALS[seat]} transform="translate(-8.4 -9.6) scale(0.033)" fill="#1c1712" stroke="none" />

<!-- A seat's mark, around the origin in a box of 25: an animal on a shield, so that it is never taken for a piece. -->
<script lang="ts">
  import duck from 'virtual:art/duck';
  import fox from 'virtual:art/fox-head';
  import hummingbird from 'virtual:art/hummingbird';
  import pig from 'virtual:art/pig';
  import squirrel from 'virtual:art/squirrel';
  import turtle from 'virtual:art/turtle';
  import { seatColour } from './shapes.ts';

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

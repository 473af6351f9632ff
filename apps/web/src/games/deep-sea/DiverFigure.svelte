<!-- A diver swimming to the right, with the seat's shape on the tank. -->
<script lang="ts">
  import { SEAT_SHAPES, seatColour } from '../../ui/shapes.ts';

  let { seat }: { seat: number } = $props();
</script>

<g
  style:color={seatColour(seat)}
  stroke="#08202e"
  stroke-width="1.6"
  stroke-linejoin="round"
  stroke-linecap="round"
  fill="currentColor"
>
  <path class="fin" d="M-8 0l-10-5-11-4 2 9 9 0 8 5z" />
  <path class="fin other" d="M-8 2l-10 3-11 0 4 8 8-3 9-3z" />
  <rect x="-13" y="-5" width="26" height="13" rx="6.5" />
  <path d="M5 4l7 8 8-1" fill="none" stroke-width="6.5" /><path
    d="M5 4l7 8 8-1"
    fill="none"
    stroke="currentColor"
    stroke-width="3.5"
  />
  <circle cx="17" cy="-3" r="9.5" />
  <rect x="16" y="-8.5" width="11.5" height="9" rx="4" fill="#e6fbff" />
  <path d={SEAT_SHAPES[seat]} transform="translate(-3 -8) scale(0.72)" fill="#fff" stroke-width="2.2" />
</g>

<style>
  .fin {
    animation: kick 0.9s ease-in-out infinite alternate;
  }
  .other {
    animation-direction: alternate-reverse;
  }
  @keyframes kick {
    from {
      rotate: -5deg;
    }
    to {
      rotate: 5deg;
    }
  }
</style>

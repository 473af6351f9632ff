<!-- A diver swimming to the right, with the seat's colour. -->
<script lang="ts">
  import { seatColour } from '@tableside/kit';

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
  <rect x="-11" y="-13" width="19" height="9" rx="4.5" fill="#eef4f6" /><path d="M-4-13v9" />
  <rect x="-13" y="-5" width="26" height="13" rx="6.5" />
  <path d="M5 4l7 8 8-1" fill="none" stroke-width="6.5" /><path
    d="M5 4l7 8 8-1"
    fill="none"
    stroke="currentColor"
    stroke-width="3.5"
  />
  <circle cx="17" cy="-3" r="9.5" />
  <rect x="16" y="-8.5" width="11.5" height="9" rx="4" fill="#e6fbff" />
</g>

<style>
  /* A fin moves about a pixel at each step. Moving it in every frame would have the page laid out in every frame. */
  .fin {
    animation: var(--kick, none) 0.45s steps(4, jump-none) 6 alternate;
  }
  .other {
    animation-direction: alternate-reverse;
  }
  @keyframes -global-kick {
    from {
      transform: rotate(-5deg);
    }
    to {
      transform: rotate(5deg);
    }
  }
</style>

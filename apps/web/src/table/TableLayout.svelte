<!-- The board, with a column beside it. On a phone, what is urgent goes above the board and the rest below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { board, top, side }: { board: Snippet; top: Snippet; side: Snippet } = $props();
</script>

<main>
  <div class="board">{@render board()}</div>
  <div class="top stack">{@render top()}</div>
  <div class="side stack">{@render side()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template: 'board top' auto 'board side' minmax(0, 1fr) / minmax(0, 1fr) 14.5rem;
    column-gap: 0.625rem;
    max-width: 76rem;
    height: calc(100dvh - var(--bar));
    min-height: 44.5rem;
    margin: auto;
    padding: 0 0.625rem 0.625rem;
  }
  .board {
    display: grid;
    grid-area: board;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  .top {
    grid-area: top;
    gap: 0;
  }
  .top > :global(*) {
    margin-bottom: 0.5rem;
  }
  .side {
    grid-area: side;
    gap: 0.5rem;
    min-height: 0;
  }
  .top > :global(.card),
  .side > :global(.card) {
    gap: 0.4rem;
    padding: 0.7rem 0.75rem;
  }
  @media (width < 800px) {
    main {
      grid-template: 'top' 'board' 'side' / minmax(0, 1fr);
      height: auto;
      min-height: 0;
      padding: 0 0.5rem 1rem;
    }
    .board {
      grid-template-rows: auto;
      margin-bottom: 0.75rem;
    }
  }
</style>

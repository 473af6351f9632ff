<!-- A list that keeps its newest line in sight, unless the reader has scrolled away from it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, newest, children }: { label: string; newest: unknown; children: Snippet } = $props();
  let box: HTMLElement;
  let following = true;

  function follow(): void {
    if (following) box.scrollTop = box.scrollHeight;
  }

  // Asking for the height lays the whole page out, so it waits for the frame, which has to do that anyway.
  $effect(() => {
    if (newest === undefined) return undefined;
    const frame = requestAnimationFrame(follow);
    return () => cancelAnimationFrame(frame);
  });
  // The box changes size with the window, and when it is unfolded.
  $effect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(box);
    return () => observer.disconnect();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a box that scrolls must be reachable by keyboard) -->
<div
  bind:this={box}
  role="group"
  aria-label={label}
  tabindex="0"
  onscroll={({ currentTarget: list }) =>
    (following =
      list.scrollHeight - list.scrollTop - list.clientHeight < 40 ||
      (following && !list.matches(':hover, :focus')))}
>
  <ol>{@render children()}</ol>
</div>

<style>
  div {
    flex: 1 1 0;
    min-height: 2rem;
    overflow-y: auto;
    font-size: var(--feed, 0.875rem);
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  ol {
    display: grid;
    gap: 0.3rem;
    overflow: clip;
  }
</style>

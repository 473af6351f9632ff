<!-- Words on one line or, if they are too long for it, smaller on two. Nobody at a wall can point at what is cut off. -->
<script lang="ts">
  /** Text of this many times the room that it has would take a third line. */
  const VERY_LONG = 2.5;

  let { text, isName = true }: { text: string; isName?: boolean } = $props();

  function fit(box: HTMLElement): () => void {
    void text;
    const measure = (): void => {
      delete box.dataset.long;
      const lengths = box.scrollWidth / box.clientWidth;
      if (lengths > 1) box.dataset.long = lengths > VERY_LONG ? 'very' : '';
    };
    let width: number | undefined;
    const observer = new ResizeObserver(() => {
      if (width !== (width = box.clientWidth)) requestAnimationFrame(measure);
    });
    observer.observe(box);
    void document.fonts.ready.then(measure);
    return () => observer.disconnect();
  }
</script>

<span dir="auto" translate={isName ? 'no' : undefined} {@attach fit}>{text}</span>

<style>
  span {
    display: block;
    flex: 1 1 0;
    min-width: 0;
    text-align: var(--align, left);
    white-space: nowrap;
  }
  span:global([data-long]) {
    font-size: max(0.72em, 0.75rem);
    line-height: 1;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  span:global([data-long='very']) {
    display: -webkit-box;
    overflow: hidden;
    font-size: max(0.55em, 0.75rem);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>

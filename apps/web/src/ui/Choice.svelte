<!-- A button that makes or prepares a move. When it cannot be used it stays focusable, and says why. -->
<script lang="ts" module>
  const DOUBLE_CLICK_MS = 500;
  const SAME_SPOT_PX = 12;

  let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };

  /** By the second click of a double click, another choice may have taken this one's place. */
  function isSecondClick({ detail, timeStamp, clientX, clientY }: MouseEvent): boolean {
    if (detail === 0) return false; // A key, not a pointer.
    const near = Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_SPOT_PX;
    if (near && timeStamp - last.timeStamp < DOUBLE_CLICK_MS) return true;
    last = { timeStamp, clientX, clientY };
    return false;
  }
</script>

<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { sound } from '../sound/player.ts';
  import { refuse } from './toast.svelte.ts';

  interface Props extends HTMLButtonAttributes {
    why?: string;
    onchoose: () => void;
  }
  let { why, onchoose, children, title, class: classes = 'button', ...rest }: Props = $props();

  function choose(event: MouseEvent): void {
    if (isSecondClick(event)) return;
    if (why) return refuse(why);
    sound('select');
    onchoose();
  }
</script>

<button
  type="button"
  class={classes}
  data-choice
  aria-disabled={!!why}
  title={why ?? title}
  onclick={choose}
  onpointerenter={(event) => !why && event.pointerType === 'mouse' && sound('point')}
  {...rest}
>
  {@render children?.()}
</button>

<!--
  A button that makes a move, or prepares one. It acts only on a press that began while it was there, was on, and meant
  what it means now. When it is off it stays focusable, and says why.
-->
<script lang="ts" generics="Move">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Table } from '../contract.ts';
  import { restFocus } from '../input/focus.ts';
  import { presses } from '../input/guard.ts';
  import { hands } from '../input/hands.svelte.ts';
  import { clearRefusal, refuse } from '../layout/toast.svelte.ts';
  import { sound } from '../sounds/player.ts';
  import { t } from '../words/text.ts';
  import { isLike } from './is-like.ts';
  import type { Plan } from './plan.svelte.ts';

  /** Nobody can see a thing and aim at it in less time than this. */
  const SETTLE_MS = 350;

  interface Props extends HTMLButtonAttributes {
    table?: Pick<Table<unknown, Move>, 'why' | 'play' | 'suggested'>;
    move?: Move;
    /** Lets the move be chosen before the viewer's turn. */
    plan?: Plan<Move>;
    /** A reason of the board's own for it to be off. */
    why?: string;
    onchoose?: () => void;
  }
  let {
    table,
    move,
    plan,
    why,
    onchoose,
    children,
    title,
    class: classes = 'button',
    ...rest
  }: Props = $props();
  const off = $derived(why ?? (move === undefined ? undefined : (plan ?? table)?.why(move)));
  const meaning = $derived(JSON.stringify(move));
  let button: HTMLButtonElement;
  let settling = $state(false);
  let pressed: { meaning: string; off: string | undefined } | undefined;
  /** The press that was under way when it appeared, and so was aimed at something else. */
  const earlierPress = hands.isDown ? hands.presses : undefined;

  $effect.pre(() => {
    void meaning;
    settling = false;
    if (presses.justPressed(performance.now())) return undefined;
    settling = true;
    if (button && document.activeElement === button) restFocus();
    const timer = setTimeout(() => (settling = false), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  function press(): void {
    pressed = { meaning, off };
  }

  function choose({ detail: clicks }: MouseEvent): void {
    if (clicks > 0 && hands.presses === earlierPress) return;
    const began = pressed ?? { meaning, off };
    pressed = undefined;
    if (began.meaning !== meaning) return refuse(t('changed'));
    if (off) return refuse(off);
    if (began.off) return;
    sound('select');
    clearRefusal();
    // A move that is played in the page takes effect at once, and may take this button's props with it.
    const afterwards = onchoose;
    if (move !== undefined) {
      if (document.activeElement === button) restFocus();
      if (!plan?.open) table?.play(move);
      else if (plan.is(move)) plan.cancel();
      else plan.set(move);
    }
    afterwards?.();
  }
</script>

<!-- A pointer does not leave focus here, where a later key would find it. -->
<button
  bind:this={button}
  type="button"
  class={classes}
  data-choice={move === undefined || plan?.open ? '' : 'move'}
  data-settling={settling ? '' : undefined}
  data-suggested={move !== undefined && isLike(move, table?.suggested) ? '' : undefined}
  aria-disabled={!!off}
  title={off ?? title}
  onpointerdown={press}
  onkeydown={({ repeat }) => repeat || press()}
  onmousedown={(event) => event.preventDefault()}
  onclick={choose}
  onpointerenter={(event) => !off && event.pointerType === 'mouse' && sound('point')}
  {...rest}
>
  {@render children?.()}
</button>

<style>
  [data-settling] {
    pointer-events: none;
  }
</style>

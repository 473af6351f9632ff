<script lang="ts">
  import { text } from './text.ts';

  let { label, grave = false, onclick }: { label: string; grave?: boolean; onclick: () => void } = $props();
  let asked = $state(false);
</script>

<button
  class={['button small', { error: asked }]}
  onblur={() => (asked = false)}
  onclick={({ detail }) => (grave && (!asked || detail > 1) ? (asked = true) : onclick())}
>
  {asked ? text.sure : label}
</button>

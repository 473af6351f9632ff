<script lang="ts">
  import { t } from '../../../words/people.ts';

  let { label, grave = false, onclick }: { label: string; grave?: boolean; onclick: () => void } = $props();
  let asked = $state(false);
</script>

<button
  class={['button small', { error: asked }]}
  onblur={() => (asked = false)}
  onclick={() => (grave && !asked ? (asked = true) : onclick())}
>
  {asked ? t('sure') : label}
</button>

<script lang="ts">
  import { preferences } from '../preferences.svelte.ts';
  import { sound } from '../sound/player.ts';
  import { text } from '../text.ts';
  import Dialog from './Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={text.settings} {onclose}>
  <label class="field">
    {text.volume}<input
      type="range"
      min="0"
      max="1"
      step="0.05"
      bind:value={preferences.volume}
      onchange={() => sound('turn')}
    />
  </label>
  <label class="field">{text.music}<input type="checkbox" bind:checked={preferences.music} /></label>
  <label class="field">
    {text.hints}<input
      type="checkbox"
      bind:checked={preferences.hints}
      onchange={() => (preferences.hintsSeen = [])}
    />
  </label>
  <label class="field">
    {text.theme}
    <select bind:value={preferences.theme}>
      {#each Object.entries(text.themes) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
  </label>
</Dialog>

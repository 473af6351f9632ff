<!-- For someone who doubts the dice: the hash that binds the server, and where a match is checked against it. -->
<script lang="ts">
  import type { Room } from '@tableside/protocol';
  import { BASE } from '../../../platform/router.svelte.ts';
  import { t } from '../../../words/people.ts';

  let { room }: { room: Room } = $props();
  const { commitment } = $derived((room.status === 'playing' && room.match) || room.luck);
</script>

<details class="soft">
  <summary>{t('luck')}</summary>
  <div class="stack">
    <p>{t('luckHow')}</p>
    <p class="hash">{commitment}</p>
    <a class="button small" href="{BASE}verify" target="_blank">{t('verify')}</a>
  </div>
</details>

<style>
  summary {
    padding-block: 0.8rem;
    font-weight: 800;
    cursor: pointer;
  }
</style>

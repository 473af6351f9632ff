<script lang="ts">
  import type { AdminStatus } from '@tableside/protocol';
  import { t } from '../../words/admin.ts';

  let { status }: { status: AdminStatus } = $props();

  function figureOf(name: keyof AdminStatus): string {
    if (name === 'load') return t('percent', { part: status[name] });
    if (name === 'storedBytes' || name === 'memoryBytes')
      return t('megabytes', { megabytes: status[name] / 1e6 });
    return t('count', { count: status[name] });
  }
</script>

<dl>
  {#each ['storedRooms', 'storedBytes', 'openRooms', 'connections', 'memoryBytes', 'load'] as const as name (name)}
    <div>
      <dt class="soft">{t(`figure.${name}`)}</dt>
      <dd class="display">{figureOf(name)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: 0.4rem;
  }
  div {
    padding: 0.5rem 0.6rem;
    border-radius: 0.7rem;
    background: var(--sunk);
  }
  dd {
    font-size: 1.3rem;
  }
</style>

<script lang="ts">
  import type { AdminStatus } from '@tableside/protocol';
  import { t } from '../../words/admin.ts';

  let { status }: { status: AdminStatus } = $props();

  const NAMES = [
    'storedRooms',
    'storedBytes',
    'freeBytes',
    'openRooms',
    'connections',
    'memoryBytes',
    'load',
  ] as const;
  const NEARLY_FULL_BYTES = 20e6;
  const FULL_BYTES = 100_000;

  function figureOf(name: (typeof NAMES)[number]): string {
    const value = status[name] ?? 0;
    if (name === 'load') return t('percent', { part: value });
    if (!name.endsWith('Bytes')) return t('count', { count: value });
    return value < 1e9
      ? t('megabytes', { megabytes: value / 1e6 })
      : t('gigabytes', { gigabytes: value / 1e9 });
  }
</script>

{#if (status.freeBytes ?? Infinity) < NEARLY_FULL_BYTES}<p class="error" role="alert">
    {t('nearlyFull', { full: (status.freeBytes ?? 0) < FULL_BYTES })}
  </p>{/if}
{#each Object.entries( { gameFaults: status.gameFaults, gameDifferences: status.gameDifferences } ) as [kind, lines] (kind)}
  {#if lines.length > 0}
    <div role="alert">
      <p class="error">{t(kind === 'gameFaults' ? 'gameFaults' : 'gameDifferences')}</p>
      <ul class="hash" lang="en">
        {#each lines as line, index (index)}<li>{line}</li>{/each}
      </ul>
    </div>
  {/if}
{/each}
<dl>
  {#each NAMES.filter((each) => status[each] !== undefined) as name (name)}
    <div>
      <dt class="soft">{t(`figure.${name}`)}</dt>
      <dd class="display">{figureOf(name)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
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

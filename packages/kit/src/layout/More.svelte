<!-- Put it last in a box that scrolls. While there is more below, it says so at the box's edge. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { t } from '../words/text.ts';

  /** Less than this out of sight is only a margin. */
  const SLACK_PX = 20;

  let { as = 'div' }: { as?: 'div' | 'li' } = $props();
  let more = $state(false);

  function watch({ parentElement: box }: HTMLElement): (() => void) | undefined {
    if (!box) return undefined;
    const look = (): void => void (more = box.scrollHeight - box.scrollTop - box.clientHeight > SLACK_PX);
    const [resized, changed] = [new ResizeObserver(look), new MutationObserver(look)];
    resized.observe(box);
    changed.observe(box, { childList: true, subtree: true });
    box.addEventListener('scroll', look);
    return () => {
      resized.disconnect();
      changed.disconnect();
      box.removeEventListener('scroll', look);
    };
  }
</script>

{#snippet sign()}
  {#if more}<span class="row piece" data-more><ChevronDown strokeWidth={3} />{t('more')}</span>{/if}
{/snippet}

{#if as === 'li'}
  <li class="more" aria-hidden="true" {@attach watch}>{@render sign()}</li>
{:else}
  <div class="more" aria-hidden="true" {@attach watch}>{@render sign()}</div>
{/if}

<style>
  .more {
    position: sticky;
    bottom: 0;
    z-index: 3;
    flex: none;
    grid-column: 1 / -1;
    height: 0;
    pointer-events: none;
  }
  span {
    position: absolute;
    bottom: 0;
    right: 0;
    gap: 0.1rem;
    padding: 0 0.6rem 0 0.4rem;
    border-radius: 0.6rem 0.6rem 0 0;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
    font-weight: 800;
  }
</style>

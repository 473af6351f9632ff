<script lang="ts" module>
  import type { Component } from 'svelte';

  interface Action {
    label: string;
    act: () => void;
  }

  /** Something that the top bar must say, with its way out. */
  export interface Notice {
    kind: 'trouble' | 'stall' | 'offer' | 'hint' | 'advice';
    says: string;
    action?: Action;
    /** A second way out, which is shown by its picture alone. */
    other?: Action & { icon: Component };
    /** It must be seen even by someone who has a dialog open. */
    urgent?: boolean;
  }
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { Choice } from '@tableside/kit';
  import { missingParts } from '../platform/missing-parts.svelte.ts';
  import { preferences } from '../platform/storage/preferences.svelte.ts';
  import { t } from '../words/room.ts';

  let { kind, says, action, other }: Notice = $props();
  const teaches = $derived(kind === 'hint' || kind === 'advice');

  $effect(() => {
    missingParts.givesWay = kind === 'trouble';
    return () => (missingParts.givesWay = false);
  });
</script>

<div
  class={['row grow', kind]}
  role={kind === 'hint' ? 'note' : 'status'}
  aria-label={kind === 'hint' ? t('hint') : undefined}
>
  {#if teaches}<span class="row roomy"><Lightbulb /></span>{:else if kind === 'trouble'}<WifiOff />{/if}
  <p class="grow">{says}</p>
  {#key says}
    {#if action && teaches}
      <Choice class="button small quiet" aria-label={action.label} onchoose={action.act}>
        <Check /><span class="roomy">{action.label}</span>
      </Choice>
      {#if kind === 'hint'}
        <span class="row roomy never">
          <Choice class="button small quiet" onchoose={() => (preferences.hints = false)}>
            {t('noHints')}
          </Choice>
        </span>
      {/if}
    {:else if action}
      <Choice class="button small primary" onchoose={action.act}>{action.label}</Choice>
    {/if}
    {#if other}
      <Choice
        class="button small quiet icon"
        aria-label={other.label}
        title={other.label}
        onchoose={other.act}
      >
        <other.icon />
      </Choice>
    {/if}
  {/key}
</div>

<style>
  div {
    align-self: stretch;
    gap: 0 0.4rem;
    padding-left: 0.7rem;
    border-radius: 0.7rem;
    background: var(--glow);
    animation: rise 0.3s;
  }
  p {
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  @media (width < 72rem) {
    .never {
      display: none;
    }
  }
  @media (--compact) {
    p {
      font-size: 0.8125rem;
    }
  }
  @media (--tall) {
    div {
      column-gap: 0.125rem;
      padding-left: 0.4rem;
      border-radius: 0;
    }
    p {
      font-size: 0.75rem;
    }
    .roomy {
      display: none;
    }
  }
</style>

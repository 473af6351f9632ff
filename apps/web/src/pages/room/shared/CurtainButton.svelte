<!-- In the top bar of a shared device: the way to a look at one's own things, and back. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/scan-eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { Choice, Dialog, SeatMark, voiceOf } from '@tableside/kit';
  import { t } from '../../../words/shared.ts';
  import type { Curtain } from './curtain.svelte.ts';

  let { curtain }: { curtain: Curtain } = $props();
  const { common, lent, choosing } = $derived(curtain);
  const hasSecrets = $derived(!!common && common.view !== null && !common.over && common.sharing !== 'open');
</script>

{#if lent}
  <Choice class="button small primary" onchoose={() => curtain.lower()}><EyeOff />{t('hide')}</Choice>
{:else if common && hasSecrets && common.shared.seats.length > 0}
  <button
    class="button quiet small"
    aria-label={t('look')}
    onclick={() => (curtain.choosing = common.shared.seats)}
  >
    <Eye /><span class="word">{t('look')}</span>
  </button>
{/if}
{#if common && choosing}
  <Dialog title={t('who')} onclose={() => (curtain.choosing = undefined)}>
    <p>{t('who.how')}</p>
    <div class="seats">
      {#each choosing as seat (seat)}
        <Choice onchoose={() => curtain.lift(seat)}>
          <SeatMark {seat} />
          <span class="clip">{t('lift', { count: 1, names: voiceOf(common).name(seat) })}</span>
        </Choice>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr));
    gap: 0.5rem;
  }
  @media (--tall) {
    button.small {
      padding: 0;
      font-size: 1rem;
    }
    .word {
      display: none;
    }
  }
</style>

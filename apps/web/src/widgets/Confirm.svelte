<!-- A button for something that cannot be taken back. It first says what will happen. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { t } from '../words/common.ts';

  interface Props {
    label: string;
    /** The label in full, if it leaves out what it is about. */
    title?: string;
    how: string;
    /** The dialog stays until this has its outcome, so that the press is seen to be taken. */
    onconfirm: () => unknown;
  }
  let { label, title = label, how, onconfirm }: Props = $props();
  let asking = $state(false);
  let busy = false;

  async function confirm(): Promise<void> {
    if (busy) return;
    busy = true;
    await onconfirm();
    [asking, busy] = [false, false];
  }
</script>

<button class="button small" aria-label={title} onclick={() => (asking = true)}>{label}</button>
{#if asking}
  <Dialog {title} onclose={() => (asking = false)}>
    <p>{how}</p>
    <button class="button" onclick={() => (asking = false)}>{t('cancel')}</button>
    <button class="button error" onclick={confirm}>{label}</button>
  </Dialog>
{/if}

<script lang="ts">
  import { areAlertsOn, obstacle, turnAlertsOff, turnAlertsOn } from '../../sessions/alerts.ts';
  import { t } from '../../words/alerts.ts';
  import WhyNot from './WhyNot.svelte';

  /** What the switch has been set to, until that has worked or failed. */
  let wanted = $state<boolean>();
  let fault = $state.raw<Awaited<ReturnType<typeof turnAlertsOn>>>();
  const shown = $derived(fault ?? obstacle());

  async function set(on: boolean): Promise<void> {
    [wanted, fault] = [on, undefined];
    if (on) fault = await turnAlertsOn();
    else await turnAlertsOff();
    wanted = undefined;
  }
</script>

<label class="field">
  {t('switch')}
  <input type="checkbox" bind:checked={() => wanted ?? areAlertsOn(), set} />
</label>
{#if shown}<div class="stack soft"><WhyNot fault={shown} /></div>{/if}

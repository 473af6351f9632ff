<!-- Offers alerts, once, to a player who is waiting for others over days or has just kept them waiting. It also clears this room's. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from '@tableside/kit';
  import { preferences } from '../../../platform/storage/preferences.svelte.ts';
  import { areAlertsOn, clearAlert, obstacle, turnAlertsOn } from '../../../sessions/alerts.ts';
  import WhyNot from '../../../widgets/alerts/WhyNot.svelte';
  import { t } from '../../../words/alerts.ts';
  import { t as people } from '../../../words/people.ts';
  import { t as roomText } from '../../../words/room.ts';
  import { keepSaying, type AsideProps } from './aside.svelte.ts';

  let { session, snapshot, table, say }: AsideProps = $props();
  const { room, seat, member, phase } = $derived(snapshot);
  let visibility = $state(document.visibilityState);
  let hasMissedTurn = $state(false);
  let hasWorked = $state(false);
  let fault = $state.raw<Awaited<ReturnType<typeof turnAlertsOn>>>();
  const isAwaited = $derived(table?.awaited ?? false);
  const hasCompany = $derived(room.seats.some((other) => !other.level && !session.of(other.member)));
  const isWaiting = $derived(
    room.status === 'lobby' ? member !== room.host : room.status === 'playing' && !isAwaited,
  );
  const isUseful = $derived(
    room.unhurried || (hasMissedTurn && [undefined, 'homeScreen'].includes(obstacle())),
  );

  async function accept(): Promise<void> {
    preferences.alertsOffered = true;
    fault = await turnAlertsOn();
    hasWorked = !fault;
  }

  $effect(() => {
    if (isAwaited && visibility === 'hidden') hasMissedTurn = true;
  });
  $effect(() => {
    void phase;
    if (visibility === 'visible') void clearAlert(session.code);
  });
  keepSaying(
    (notice) => say(notice),
    () => {
      if (hasWorked)
        return {
          kind: 'offer',
          says: t('on'),
          action: { label: roomText('gotIt'), act: () => (hasWorked = false) },
        };
      if (preferences.alertsOffered || areAlertsOn() || obstacle() === 'server') return undefined;
      if (seat === null || !hasCompany || !isWaiting || !isUseful) return undefined;
      return {
        kind: 'offer',
        says: t('offer'),
        action: { label: t('offerYes'), act: () => void accept() },
        other: { label: t('offerNo'), act: () => (preferences.alertsOffered = true), icon: X },
      };
    },
  );
</script>

<svelte:document bind:visibilityState={visibility} />

{#if fault}
  <Dialog title={t('not')} onclose={() => (fault = undefined)}>
    <WhyNot {fault} />
    <p class="soft">{t('notHow', { button: people('people') })}</p>
  </Dialog>
{/if}

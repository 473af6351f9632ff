<!-- What a member of an unhurried room is told: what they have missed, how the room works, and how not to lose it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keep } from '../../../platform/storage/kept.svelte.ts';
  import { person } from '../../../sessions/person.svelte.ts';
  import RecoveryCode from '../../../widgets/you/RecoveryCode.svelte';
  import { t } from '../../../words/asides.ts';
  import { t as peopleText } from '../../../words/people.ts';
  import { t as roomText } from '../../../words/room.ts';
  import { keepSaying, type AsideProps } from './aside.svelte.ts';
  import Missed from './Missed.svelte';

  let { session, snapshot, table, found, say }: AsideProps = $props();
  const { room, member, host } = $derived(snapshot);
  const code = untrack(() => session.code);
  const knowsPace = keep<true>(code, 'knows-pace', 'browser');
  const wasOfferedCode = keep<true>(code, 'offered-code', 'browser');
  const hasOneWayIn = $derived(person.me?.recoveryAt === null && person.me.devices.length === 1);
  let showsCode = $state(false);

  function showCode(): void {
    wasOfferedCode.value = true;
    showsCode = true;
  }

  keepSaying(
    (notice) => say(notice),
    () => {
      if (member === room.owner && hasOneWayIn && !wasOfferedCode.value)
        return {
          kind: 'offer',
          says: t('keepPlace'),
          action: { label: peopleText('recoveryCode'), act: showCode },
        };
      if (host || knowsPace.value) return undefined;
      const action = { label: roomText('gotIt'), act: () => (knowsPace.value = true) };
      return { kind: 'offer', says: t('unhurried'), action };
    },
  );
</script>

{#if showsCode}<RecoveryCode onclose={() => (showsCode = false)} />{/if}
<!-- On a shared device, the lines that one player was told are not for the others. -->
{#if table && session.sharers.length === 0}<Missed
    {session}
    {snapshot}
    {table}
    hasArrived={found.unhurried}
  />{/if}

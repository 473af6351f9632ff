<!-- For a visitor who gives a name that is here already. It offers only the ways back that somebody can grant. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import type { Person, Room } from '@tableside/protocol';
  import { BASE } from '../../../platform/router.svelte.ts';
  import HostsWay from '../../../widgets/sharing/HostsWay.svelte';
  import YouButton from '../../../widgets/YouButton.svelte';
  import { t } from '../../../words/people.ts';

  interface Props {
    room: Room;
    namesake: Person;
    onask: (member: string) => void;
    ondiffer: () => void;
    onclose: () => void;
  }
  let { room, namesake, onask, ondiffer, onclose }: Props = $props();
  const about = $derived({ name: isolated(namesake.name), button: t('otherDevice') });
</script>

<Dialog title={t('request.isItYou', about)} {onclose}>
  {#if namesake.member === room.owner}<HostsWay path="r/{room.code}" />{/if}
  {#if namesake.connected}
    <p>{t('request.isHere', about)}</p>
  {:else if room.tournament}
    <p>{t('request.organisers')}</p>
    <a class="button primary" href="{BASE}t/{room.tournament.code}">{t('request.toTournament')}</a>
  {:else if namesake.member === room.owner}
    <p>{t('request.hostsOwn', about)}</p>
  {:else}
    <p>{t('request.how', about)}</p>
    <button class="button primary" onclick={() => onask(namesake.member)}>{t('request.ask')}</button>
  {/if}
  <button class={['button', { primary: namesake.connected }]} onclick={ondiffer}>
    {t('request.another')}
  </button>
  <YouButton class="button" label={t('haveCode')} opens="recover" />
</Dialog>

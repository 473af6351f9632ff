<!-- The link that moves a seat to another device, until it has been used. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import { isNotice, type Person } from '@tableside/protocol';
  import { onMount, untrack } from 'svelte';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import CopyField from '../../../widgets/CopyField.svelte';
  import QrCode from '../../../widgets/QrCode.svelte';
  import { t } from '../../../words/people.ts';

  let {
    session,
    snapshot,
    person,
    link,
    onclose,
  }: RoomProps & { person: Person; link: string; onclose: () => void } = $props();
  const { owner, seats } = $derived(snapshot.room);
  const wasHere = untrack(() => session.of(person.member) !== undefined);
  /** Nobody could bring the host's seat back from a phone that died, so the role can stay with someone on this device. */
  const heir = $derived(
    person.member === owner ? seats.find(({ member }) => member !== owner && session.of(member)) : undefined,
  );

  onMount(() =>
    session.listen(
      ({ log }) => log.some((line) => isNotice(line) && line.kind === 'moved-device') && onclose(),
    ),
  );
  $effect(() => {
    if (wasHere && !session.of(person.member)) onclose();
  });
</script>

<Dialog title={t('passTitle', { name: isolated(person.name) })} {onclose}>
  {#if heir}
    {const { member, name } = $derived(heir)}
    <p><b>{t('passHost')}</b></p>
    <button class="button" onclick={() => session.of(owner)?.sendOnce({ type: 'make-host', member })}>
      <span class="clip">{t('passHost.keep', { name: isolated(name) })}</span>
    </button>
  {/if}
  <p>{t('passHow')}</p>
  <div class="qr"><QrCode {link} /></div>
  <CopyField value={link} label={t('passLink')} />
</Dialog>

<style>
  .qr {
    --qr: 14rem;
    align-self: center;
  }
</style>

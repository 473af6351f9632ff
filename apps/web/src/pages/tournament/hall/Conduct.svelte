<!-- The organiser's settings for names and chat. -->
<script lang="ts">
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import ChatSelect from '../../../widgets/ChatSelect.svelte';
  import FriendlyNames from '../../../widgets/FriendlyNames.svelte';
  import Switch from '../../../widgets/Switch.svelte';
  import { t } from '../../../words/tournament.ts';

  let { session, tournament }: TournamentProps = $props();
  const { status, chat, visitors, approval, friendlyNames } = $derived(tournament);
</script>

<section class="panel stack">
  <h2>{t('conduct')}</h2>
  <ChatSelect rule={chat} onchange={(rule) => session.send({ type: 'set', chat: rule })} />
  {#if status !== 'finished'}
    <FriendlyNames
      language={friendlyNames}
      onchange={(language) => session.send({ type: 'set', friendlyNames: language })}
    />
    <Switch
      label={t('approval')}
      detail={t('approval.how')}
      on={approval}
      onchange={(on) => session.send({ type: 'set', approval: on })}
    />
  {/if}
  <Switch
    label={t('visitors')}
    detail={t('visitors.how')}
    on={visitors}
    onchange={(on) => session.send({ type: 'set', visitors: on })}
  />
</section>

<style>
  section {
    gap: 0.4rem;
  }
</style>

<!-- Gives an entrant, or someone from an earlier event, another name. -->
<script lang="ts">
  import type { TournamentCommand } from '@tableside/protocol';
  import { untrack } from 'svelte';
  import { t } from '../../../words/tournament.ts';

  interface Props {
    person: { id: string; name: string };
    send: (command: TournamentCommand) => void;
  }
  let { person, send }: Props = $props();
  let name = $state(untrack(() => person.name));

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    send({ type: 'rename', entrant: person.id, name });
  }
</script>

<form class="row" onsubmit={rename}>
  <input class="grow" dir="auto" aria-label={t('newName')} bind:value={name} />
  <button class="button">{t('rename')}</button>
</form>
<button class="button" onclick={() => send({ type: 'rename', entrant: person.id })}>
  {t('friendly.give')}
</button>

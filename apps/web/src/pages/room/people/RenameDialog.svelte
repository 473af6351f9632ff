<!-- Changes the name of a member who is on this device. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import type { Problem } from '@tableside/protocol';
  import { untrack } from 'svelte';
  import { person } from '../../../sessions/person.svelte.ts';
  import type { RoomSession } from '../../../sessions/room-session.svelte.ts';
  import { t as common } from '../../../words/common.ts';
  import { t } from '../../../words/people.ts';

  interface Props {
    session: RoomSession;
    name: string;
    /** The member is this browser's person, who takes the new name to later rooms too. */
    isYou: boolean;
    onclose: () => void;
  }
  let { session, name, isYou, onclose }: Props = $props();
  let typed = $state(untrack(() => name));
  let form = $state<HTMLFormElement>();
  let problem = $state.raw<Problem>();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const chosen = { name: typed };
    const ack = await session.ask({ type: 'set-name', ...chosen });
    if (!ack?.ok) return void (problem = ack?.error);
    if (isYou) void person.refresh(chosen);
    // Closing it this way gives the focus back to the button.
    return form?.closest('dialog')?.close();
  }
</script>

<Dialog title={t('rename')} {onclose}>
  <form class="stack" bind:this={form} onsubmit={submit}>
    <label class="field">
      <b>{common('yourName')}</b>
      <input
        class="grow"
        dir="auto"
        autocomplete="nickname"
        bind:value={typed}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
    {#if problem}<p class="error" role="alert">{explain(problem)}</p>{/if}
    <button class="button primary">{t('rename.now')}</button>
  </form>
</Dialog>

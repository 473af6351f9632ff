<!-- Somebody types a new name into a browser that is also someone's way in from elsewhere. It may be the next pupil. -->
<script lang="ts">
  import { Dialog, refuse } from '@tableside/kit';
  import { explain, isolated } from '@tableside/kit/shell';
  import { isSameName } from '@tableside/protocol';
  import { preferences } from '../../platform/storage/preferences.svelte.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import { t } from '../../words/you.ts';
  import { leaveBrowser } from './account.ts';

  let asking = $state.raw<{ name: string; typed: string; answer: (goesOn: boolean) => void }>();

  /** Answers with whether to go on under that name, as whoever the browser then is. */
  export async function settle(typed: string): Promise<boolean> {
    const { name, devices = [], recoveryAt } = person.me ?? {};
    if (!name || !typed.trim() || isSameName(name, typed) || (devices.length < 2 && !recoveryAt)) return true;
    const goesOn = await new Promise<boolean>((answer) => (asking = { name, typed, answer }));
    asking = undefined;
    return goesOn;
  }

  async function beNew({ typed, answer }: NonNullable<typeof asking>): Promise<void> {
    const problem = await leaveBrowser();
    if (problem) return refuse(explain(problem));
    preferences.name = typed;
    answer(true);
  }
</script>

{#if asking}
  {const question = $derived(asking)}
  {const about = $derived({ name: isolated(question.name) })}
  <Dialog title={t('same.title', about)} onclose={() => question.answer(false)}>
    <p>{t('same.how', about)}</p>
    <button class="button primary" onclick={() => beNew(question)}>{t('same.no')}</button>
    <button class="button" onclick={() => question.answer(true)}>{t('same.yes')}</button>
  </Dialog>
{/if}

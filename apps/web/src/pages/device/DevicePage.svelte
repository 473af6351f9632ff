<!-- Where the link from "Use on another device" leads. -->
<script lang="ts">
  import { explain, isolated } from '@tableside/kit/shell';
  import { findPass, type Problem } from '@tableside/protocol';
  import { onMount } from 'svelte';
  import { redirect } from '../../platform/router.svelte.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import Message from '../../widgets/Message.svelte';
  import { signIn } from '../../widgets/you/account.ts';
  import YouButton from '../../widgets/YouButton.svelte';
  import { t as common } from '../../words/common.ts';
  import { t } from '../../words/you.ts';

  const pass = findPass(location.hash);
  const then = /&then=([rt]\/\w+)/.exec(location.hash)?.[1] ?? '';
  let asking = $state(false);
  let problem = $state.raw<Problem>();
  const name = $derived(person.me?.name);

  async function use(): Promise<void> {
    asking = false;
    problem = await signIn({ pass });
    if (!problem) redirect(then);
  }

  onMount(async () => {
    if (!pass) return;
    await person.refresh();
    if (person.me?.places.length) asking = true;
    else await use();
  });
</script>

<svelte:head><title>Tableside</title></svelte:head>
<svelte:window onhashchange={() => location.reload()} />

{#if !pass || problem}
  <Message
    title={t('link.failed')}
    detail={explain(problem) ?? t('link.cut')}
    retry={!!problem && problem.code !== 'unauthorized'}
  />
{:else if asking}
  <Message
    title={name ? t('both.title', { name: isolated(name) }) : t('both.someone')}
    detail={t('both.how')}
    asks
  >
    <button class="button primary" onclick={use}>{t('both')}</button>
    <YouButton class="button" label={common('notYou')} opens="leave" />
  </Message>
{:else}
  <Message title={common('loading')} busy />
{/if}

<!-- Where the link from "Use on another device" leads. It always asks, since the link's maker gets every seat that this browser takes. -->
<script lang="ts">
  import { explain, isolated } from '@tableside/kit/shell';
  import { findPass, isSameName, type Problem } from '@tableside/protocol';
  import { onMount } from 'svelte';
  import { peopleApi, redirect } from '../../platform/router.svelte.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import Message from '../../widgets/Message.svelte';
  import { findThen, lookUp, signIn, type Former } from '../../widgets/you/account.ts';
  import BothOrOne from '../../widgets/you/BothOrOne.svelte';
  import { t as common } from '../../words/common.ts';
  import { t } from '../../words/you.ts';

  const pass = findPass(location.hash);
  const then = findThen(location.hash);
  /** The link's maker, while the question is on show. */
  let maker = $state.raw<{ name: string | null }>();
  let problem = $state.raw<Problem>();

  async function use(former: Former): Promise<void> {
    maker = undefined;
    problem = await signIn({ pass }, former);
    if (!problem) redirect(then);
  }

  onMount(async () => {
    if (!pass) return;
    const [checked, unknown] = await Promise.all([peopleApi.checkPass(pass), lookUp()]);
    if (checked.ok && !unknown) maker = checked.value;
    else problem = checked.ok ? unknown : checked.error;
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
{:else if maker}
  {const { me } = $derived(person)}
  {const differs = $derived(!!maker.name && !!me?.name && !isSameName(maker.name, me.name))}
  <Message
    title={maker.name ? t('link.title', { name: isolated(maker.name) }) : t('link.titleAnyone')}
    detail={t('link.warning')}
    asks
  >
    {#if me?.places.length}
      <p><b>{me.name ? t('both.already', { name: isolated(me.name) }) : t('both.someone')}</b></p>
      <BothOrOne likely={differs ? 'leaves' : 'joins'} onchoose={use} />
    {:else}
      <button class="button primary" onclick={() => use('leaves')}>{t('link.mine')}</button>
    {/if}
  </Message>
{:else}
  <Message title={common('loading')} busy />
{/if}

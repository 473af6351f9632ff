<!--
  The page that an iPhone puts on its Home Screen. What opens from there has storage of its own, so the page's address holds a
  pass, which makes that a device of the same person.
-->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share';
  import { findPass } from '@tableside/protocol';
  import { onMount } from 'svelte';
  import { isInstalled } from '../../platform/browser/home-screen.ts';
  import { BASE, peopleApi, redirect } from '../../platform/router.svelte.ts';
  import { load, save } from '../../platform/storage/storage.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import Message from '../../widgets/Message.svelte';
  import { findThen } from '../../widgets/you/account.ts';
  import YouButton from '../../widgets/YouButton.svelte';
  import { t } from '../../words/alerts.ts';
  import { t as common } from '../../words/common.ts';
  import { t as peopleText } from '../../words/people.ts';

  const { hash } = location;
  const pass = findPass(hash);
  let isStranger = $state(false);

  /** The icon opens this address every time. Only the first time does it lead to the room that it was made in. */
  async function launch(): Promise<void> {
    const isFirst = !load('installed', { launched: false }).launched;
    save('installed', { launched: true });
    await person.refresh();
    // A newer iPhone has copied the cookie, and knows the person by that.
    if (person.me) redirect(isFirst ? findThen(hash) : '');
    else if (!pass) redirect('');
    else if ((await peopleApi.checkPass(pass)).ok) redirect(`device${hash}`);
    else if (isFirst) isStranger = true;
    else redirect('');
  }

  $effect(() => {
    if (isStranger && person.me) redirect(findThen(hash));
  });
  onMount(() => void (isInstalled() && launch()));
</script>

<svelte:head><title>Tableside</title></svelte:head>

{#if isStranger}
  <Message title={t('install.spent')} detail={t('install.spentHow', { button: t('install.go') })} asks>
    <YouButton class="button" label={peopleText('haveCode')} opens="recover" />
  </Message>
{:else if isInstalled()}
  <Message title={common('loading')} busy />
{:else}
  <Message title={t('install.title')} asks>
    <ol>
      <li>{t('install.share')} <Share /></li>
      <li>{t('install.add')}</li>
      <li>{t('install.open')}</li>
    </ol>
    {#if pass}<p class="soft">{t('install.own')}</p>{/if}
    {#if findThen(hash)}<a class="button" href={BASE + findThen(hash)}>{t('install.back')}</a>{/if}
  </Message>
{/if}

<style>
  ol,
  p {
    max-width: 30rem;
  }
  ol {
    display: grid;
    gap: 0.3rem;
    padding-left: 1.5rem;
    list-style: decimal;
    text-align: left;
  }
  li > :global(svg) {
    display: inline;
    vertical-align: text-bottom;
  }
</style>

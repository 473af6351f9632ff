<script lang="ts">
  import { readCode } from '@tableside/protocol';
  import { api, go } from '../router.svelte.ts';
  import { text } from './text.ts';

  let typed = $state('');
  let error = $state('');

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const code = readCode(/\/r\/([^/?#]+)/.exec(typed)?.[1] ?? typed);
    if (!code) return void (error = text.badCode);
    const found = await api.room(code);
    if (found.ok) go(`r/${code}${/#pass=\w+/.exec(typed)?.[0] ?? ''}`);
    else error = found.error.message;
  }
</script>

<form class="row" onsubmit={join}>
  <input
    class="grow"
    bind:value={typed}
    aria-label={text.codeOrLink}
    placeholder={text.codeOrLink}
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
  />
  <button class="button">{text.join}</button>
</form>
{#if error}<p class="error" role="alert">{error}</p>{/if}

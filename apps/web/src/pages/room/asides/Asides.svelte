<!-- What only some rooms have to say. Each part is loaded when it applies, and hands its notice to the top bar. -->
<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { server } from '../../../platform/server.svelte.ts';
  import { later } from '../../../widgets/later.ts';
  import type { Notice } from '../../../widgets/NoticeLine.svelte';
  import type { AsideName, AsideProps } from './aside.svelte.ts';

  interface Props extends Omit<AsideProps, 'say' | 'found'> {
    onnotice: (name: AsideName, notice: Notice | undefined) => void;
  }
  let { session, snapshot, table, onnotice }: Props = $props();
  const { room, host, member } = $derived(snapshot);
  const found = untrack(() => room);
  const FILES: [AsideName, () => Promise<{ default: Component<AsideProps> }>][] = [
    ['requests', () => import('./Requests.svelte')],
    ['link', () => import('./NewLink.svelte')],
    ['alerts', () => import('./AlertOffer.svelte')],
    ['pace', () => import('./Unhurried.svelte')],
  ];
  const applies = $derived({
    requests: host && room.requests.length > 0,
    link: server.info?.switchUrl ?? (host && server.info?.shared),
    alerts: member !== null && (room.unhurried || isSecureContext),
    pace: member !== null && room.unhurried,
  });
</script>

{#each FILES as [name, load] (name)}
  {#if applies[name]}
    {#await later(load()) then part}
      {#if part}<part.default
          {session}
          {snapshot}
          {table}
          {found}
          say={(notice) => onnotice(name, notice)}
        />{/if}
    {/await}
  {/if}
{/each}

<!-- The whole window of a room or a replay: the game's world, the top bar, the table, and the log and chat. -->
<script lang="ts">
  import { presses } from '@tableside/kit/shell';
  import type { Snippet } from 'svelte';
  import type { LoadedGame } from '../../games/games.ts';
  import { languageToOffer } from '../../platform/language/choice.svelte.ts';
  import type { PacedTable } from '../queue/paced-table.svelte.ts';
  import { t } from '../../words/table.ts';
  import TopBar from '../../widgets/TopBar.svelte';
  import Backdrop from './Backdrop.svelte';
  import type { Talk } from './talk.svelte.ts';
  import Ticker from './Ticker.svelte';

  interface Props {
    title: string;
    game: LoadedGame | undefined;
    table: PacedTable | undefined;
    talk: Talk;
    tv?: boolean;
    crowded?: boolean;
    /** Something that needs saying, such as a hint. It takes the middle of the top bar, and so covers nothing. */
    notice?: Snippet;
    /** What the rail would show, in brief, for while it is closed. */
    glance?: Snippet;
    buttons: Snippet;
    rail: Snippet;
    children: Snippet;
  }
  let {
    title,
    game,
    table,
    talk,
    tv = false,
    crowded,
    notice,
    glance,
    buttons,
    rail,
    children,
  }: Props = $props();
  const latest = $derived.by(() => {
    const line = table?.showing.log.findLast((each) => table.sentenceOf(each));
    return line && table?.sentenceOf(line);
  });
  const sheet = $derived(talk.open && !talk.isRail);
  /** The top bar has something else to say, so what it would have said goes below it. */
  const displaced = $derived(!(talk.open && talk.isRail) && (notice ?? glance) !== undefined);
  let aside: HTMLElement;

  $effect(() => {
    document.documentElement.toggleAttribute('data-tv', tv);
    return () => delete document.documentElement.dataset.tv;
  });
  $effect(() => table?.onProgress(({ told }) => told.length > 0 && talk.logged()));
  $effect(() => {
    if (sheet) aside.focus();
  });

  function hurry(): void {
    if (table?.showing.behind && !table.scene) presses.hurry();
    table?.hurry();
  }

  function escape({ key, target }: KeyboardEvent): void {
    if (key !== 'Escape' || (target as Element).closest('dialog')) return;
    if (sheet) talk.toggle();
    else table?.hurry();
  }
</script>

<svelte:window onkeydown={escape} />

<Backdrop {game} />
<div class={['frame', { rail: talk.open && talk.isRail }]}>
  <TopBar {title} crowded={crowded === true || languageToOffer() !== undefined} busy={notice !== undefined}>
    {#if notice}{@render notice()}{:else if talk.open}<span class="grow"></span>{/if}
    {#if talk.foldable}<Ticker {talk} game={game?.id} {latest} {glance} brief={notice !== undefined} />{/if}
    {@render buttons()}
  </TopBar>
  {#if displaced}
    <div class="latest">
      {#if notice}{@render glance?.()}{/if}
      <p class="clip" aria-hidden="true">{latest}</p>
    </div>
  {/if}
  <main onpointerdown={hurry}>{@render children()}</main>
  <aside
    bind:this={aside}
    class={{ sheet }}
    hidden={!talk.open}
    tabindex="-1"
    aria-label={t('talk', { unread: 0 })}
  >
    {@render rail()}
  </aside>
</div>

<style>
  /* Below its least size, which zoom can bring about, the page scrolls rather than crush the board. */
  .frame {
    position: relative;
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    height: 100dvh;
    min-height: 20rem;
    min-width: 36rem;
    overflow: clip;
  }
  .frame > :global(header) {
    grid-column: span 2;
  }
  .latest {
    display: grid;
    grid-area: 2 / 1;
    grid-template-columns: minmax(0, 1fr);
    padding: 0 0.5rem;
    background: var(--bar, var(--card));
    font-size: 0.75rem;
    font-weight: 650;
    text-align: center;
  }
  .latest > :global(span) {
    justify-content: center;
  }
  main {
    display: grid;
    grid-area: 3 / 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--gap);
    -webkit-user-select: none;
    user-select: none;
  }
  aside {
    display: flex;
    flex-direction: column;
    grid-area: 3 / 2;
    gap: var(--gap);
    width: clamp(14.5rem, 19vw, 22rem);
    padding: var(--gap) var(--gap) var(--gap) 0;
  }
  aside > :global(.panel) {
    gap: 0.3rem;
    padding: 0.6rem 0.7rem;
  }
  /* It stops short of the prompt, so that a turn is not missed behind it. */
  .sheet {
    z-index: 20;
    grid-area: 3 / 1;
    justify-self: end;
    width: min(100%, 26rem);
    margin-top: calc(var(--target) + 0.625rem + var(--gap));
    padding: var(--gap);
    border-radius: var(--round);
    background: var(--sunk);
    box-shadow: 0 0 2rem #0008;
    animation: rise 0.2s;
  }
  @media (--large) {
    aside {
      --feed: 1rem;
    }
  }
  @media (--compact) {
    .sheet {
      width: 100%;
      margin: 0 0 3.875rem;
      border-radius: 0 0 var(--round) var(--round);
    }
  }
  @media (--short) {
    .sheet {
      flex-direction: row;
      margin-bottom: calc(var(--target) + 1rem);
    }
    .sheet > :global(.panel) {
      flex: 1 1 0;
      min-width: 0;
    }
    .sheet > :global(.silent) {
      align-self: end;
    }
  }
  @media (--tall) {
    .frame {
      min-width: 20rem;
      min-height: clamp(31rem, 57.5rem - 100vw, 35rem);
    }
  }
</style>

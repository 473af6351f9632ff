<script lang="ts">
  import { SeatMark } from '@tableside/kit';
  import type { Key } from './keys.ts';
  import Sign from './warm/Sign.svelte';

  interface Props extends Key {
    planned: boolean;
    live: boolean;
    lit: boolean;
  }
  let { number, kind, owners, tells, planned, live, lit }: Props = $props();
</script>

<span class={['key display piece', kind, { planned, live, lit }]} translate="no">
  {number}
  <span class="owners">
    {#each owners as seat (seat)}<SeatMark {seat} />{/each}
  </span>
  {#if tells?.warm}<span class="flame"><Sign mark="warm" /></span>{/if}
  <span class="given">
    {#each tells?.certain ?? [] as own (own)}<Sign mark="certain" number={own} />{/each}
  </span>
</span>

<style>
  .key {
    position: relative;
    display: grid;
    place-items: center;
    border: 0.125rem solid var(--line);
    border-radius: 0.7rem;
    background: var(--card);
    color: var(--soft);
    font-size: clamp(1.125rem, max(min(8.5cqw, 13cqh), 3.6cqw), 3rem);
    line-height: 1;
    transition: translate 0.1s;
  }
  .live {
    border-color: var(--accent);
    box-shadow: 0 0.1875rem 0 var(--accent);
    color: var(--ink);
  }
  .lit {
    translate: 0 -0.125rem;
    background: var(--glow);
  }
  /* On a touch screen, the last key that was tapped would stay lit. */
  @media (hover: hover) {
    .live:hover {
      translate: 0 -0.125rem;
      background: var(--glow);
    }
  }
  .dealt {
    border-color: var(--night);
    background: var(--gold);
    color: var(--night);
  }
  .added {
    border-color: transparent;
    border-radius: 3rem;
    background: var(--accent);
    color: var(--on-accent);
  }
  .key.added {
    animation: pop 0.4s var(--spring);
  }
  .miss {
    border: 0.0625rem dashed var(--soft);
    background: var(--sunk);
    box-shadow: none;
    font-weight: 400;
    color: var(--soft);
    text-decoration-line: line-through;
  }
  .planned {
    border: 0.1875rem solid var(--accent);
    background: var(--glow);
    box-shadow: 0 0 0 0.125rem var(--gold);
    color: var(--ink);
    font-weight: 700;
  }
  .owners {
    --mark: max(1rem, 0.7em);
    position: absolute;
    top: -0.25rem;
    right: -0.2rem;
    display: flex;
  }
  .flame,
  .given {
    position: absolute;
    display: flex;
    font: max(0.75rem, 0.45em) var(--text);
  }
  .flame {
    --sign: 0.9em;
    --sign-height: 1em;
    top: 0.05em;
    left: 0.05em;
  }
  .given {
    --sign: 1.3em;
    right: -0.2rem;
    bottom: -0.25rem;
  }
</style>

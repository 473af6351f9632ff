<!-- One number of a strip. Warm is a flame and cold a crystal. Its parent gives it a size. -->
<script lang="ts">
  import type { Cell } from './cells.ts';

  let { mark, number, joins, pencil }: Partial<Cell> & Pick<Cell, 'mark'> = $props();
</script>

<span class={['sign piece', mark, { joins, ringed: pencil, struck: pencil === false }]} translate="no">
  {mark === 'out' ? '' : number}
</span>

<style>
  .sign {
    position: relative;
    z-index: 0;
    display: inline-grid;
    place-items: center;
    flex: none;
    width: var(--sign, 1em);
    height: var(--sign-height, 1.15em);
    color: var(--soft);
    font-weight: 800;
    letter-spacing: -0.06em;
    line-height: 1;
  }
  .sign::before,
  .sign::after {
    position: absolute;
    inset: 0;
    z-index: -1;
  }
  .sign::before {
    content: '';
    border-radius: 22%;
  }
  .warm {
    padding-top: 0.2em;
    color: var(--night);
  }
  .warm::before {
    top: -12%;
    background: linear-gradient(#ff5a1f, #ffa23e 55%);
    clip-path: polygon(
      52% 0,
      70% 26%,
      86% 14%,
      100% 48%,
      100% 76%,
      80% 100%,
      20% 100%,
      0 76%,
      0 48%,
      16% 20%,
      30% 32%
    );
  }
  .cold {
    color: #fff;
  }
  .cold::before {
    border-radius: 0;
    background: #1d6db8;
    clip-path: polygon(50% 0, 100% 22%, 100% 78%, 50% 100%, 0 78%, 0 22%);
  }
  .certain {
    color: var(--night);
  }
  .certain::before {
    border: 0.0625rem solid;
    background: var(--gold);
  }
  .either {
    color: var(--ink);
  }
  .either::before {
    border: 0.0625rem dashed;
    background: var(--glow);
  }
  .joins::after {
    content: '';
    inset: 100% -60% -0.1875rem;
    z-index: -2;
    border: solid var(--ink);
    border-width: 0 0.0625rem 0.0625rem;
    border-radius: 0 0 0.3em 0.3em;
  }
  .out::before {
    inset: calc(50% - 0.0625rem) 30%;
    background: var(--soft);
    opacity: 0.6;
  }
  .ringed::after {
    content: '';
    border: 0.125rem solid var(--accent);
    border-radius: 50%;
  }
  .struck::after {
    content: '';
    background: linear-gradient(to top left, #0000 45%, var(--accent) 0 55%, #0000 0);
  }
  .warm,
  .cold,
  .certain {
    animation: pop 0.4s var(--spring);
  }
</style>

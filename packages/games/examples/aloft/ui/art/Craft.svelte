<!-- A balloon with its dial and its passengers. It fills its parent. -->
<script lang="ts">
  import Weight from '@tableside/kit/icons/weight';
  import { loadOf, type Balloon } from '../../rules/index.ts';
  import Basket from './Basket.svelte';
  import Dial from './Dial.svelte';
  import Envelope from './Envelope.svelte';
  import Letter from './Letter.svelte';

  interface Props {
    balloon: Balloon;
    place: number;
    /** The weight of an animal that may come. */
    extra?: number;
    arrivals?: { count: number; from: string };
  }
  let { balloon, place, extra, arrivals }: Props = $props();
</script>

<div class="frame piece">
  <div class="craft">
    <div class="cloth">
      <svg viewBox="0 0 200 204" preserveAspectRatio="none" aria-hidden="true">
        <Envelope {place} flight={balloon.flight} />
      </svg>
      <Dial {balloon} {extra} />
      <span><Letter {place} /><Weight />{loadOf(balloon)}/{balloon.lift}</span>
    </div>
    <Basket passengers={balloon.passengers} {arrivals} />
  </div>
</div>

<style>
  .frame {
    container-type: size;
    width: 100%;
    height: 100%;
  }
  .craft {
    --size: min(98cqw, 74cqh, 100cqh - 2.75rem);
    --dial: max(3.625rem, var(--size) * 0.44);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: flex-end;
    height: 100%;
  }
  .cloth {
    position: relative;
    display: grid;
    flex: 0 1 calc(var(--size) * 1.2);
    place-content: center;
    justify-items: center;
    gap: calc(var(--size) * 0.025);
    width: var(--size);
    min-height: 0;
    padding-bottom: calc(var(--size) * 0.06);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  span {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.1em 0.5em 0.1em 0.1em;
    border-radius: 1em;
    background: #fffdf6;
    box-shadow: 0 0.0625rem 0.25rem #0005;
    color: #1c2b45;
    font-size: max(0.75rem, var(--size) * 0.075);
    font-weight: 900;
    line-height: 1;
  }
  span :global(svg) {
    width: 0.9em;
    height: 0.9em;
  }
</style>

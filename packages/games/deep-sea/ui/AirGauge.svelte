<script lang="ts">
  import { range } from '@tableside/kit';
  import { FULL_AIR } from '../rules/index.ts';
  import { LOW_AIR } from './table.ts';
  import { t } from './text.ts';

  let { air }: { air: number } = $props();
</script>

<g class={{ low: air <= LOW_AIR }}>
  <circle r="52" fill="#08283c" stroke="#ffc94d" stroke-width="5" />
  {#each range(FULL_AIR) as unit (unit)}
    <path d="M0-44v11" class={{ spent: unit >= air }} transform="rotate({-138 + unit * 11.5})" />
  {/each}
  {#key air}<text class="display" y="13">{air}</text>{/key}
  <text class="label" y="40">{t('air')}</text>
</g>

<style>
  g {
    color: #8ff5e6;
  }
  .low {
    color: #ff8f84;
    animation: throb 1s 3;
  }
  path {
    stroke: currentColor;
    stroke-width: 4.5;
    stroke-linecap: round;
    transition: opacity 0.5s;
  }
  .spent {
    opacity: 0.15;
  }
  text {
    fill: currentColor;
    text-anchor: middle;
  }
  .display {
    font-size: 42px;
    animation: pop 0.4s var(--spring);
  }
  .label {
    font-size: 17px;
    font-weight: 900;
    letter-spacing: 0.1em;
  }
</style>

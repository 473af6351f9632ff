<!-- One line for each seat, ending in that seat's mark. -->
<script lang="ts">
  import { listed, seatColour, SeatFigure } from '@tableside/kit';
  import { t } from '../words/finale.ts';

  interface Props {
    title: string;
    /** By seat, then by step. */
    lines: number[][];
    cursor?: number;
  }
  let { title, lines, cursor }: Props = $props();

  const low = $derived(Math.min(0, ...lines.map((line) => Math.min(...line))));
  const high = $derived(Math.max(1, ...lines.map((line) => Math.max(...line))));
  const last = $derived(Math.max(1, (lines[0]?.length ?? 0) - 1));
  const x = (step: number): number => 26 + (step / last) * 180;
  const y = (value: number): number => 82 - ((value - low) / (high - low)) * 74;
  const pathOf = (line: number[]): string =>
    line
      .map((value, step) =>
        step === 0
          ? `M${x(0)} ${y(value)}`
          : value !== line[step - 1] || step === last
            ? `H${x(step - 1)}L${x(step)} ${y(value)}`
            : '',
      )
      .join('');
</script>

<figure>
  <figcaption class="soft">{title}</figcaption>
  <svg
    viewBox="0 0 216 90"
    role="img"
    aria-label={t('chart', { title, values: listed(lines.map((line) => line.at(-1) ?? 0)) })}
  >
    {#each new Set([low, 0, high]) as value (value)}
      <path class="rule" d="M26 {y(value)}H206" /><text x="22" y={y(value) + 3}>{value}</text>
    {/each}
    {#each lines as line, seat (seat)}
      <g style:color={seatColour(seat)}>
        <path class="line" d={pathOf(line)} />
        <g transform="translate({x(last)} {y(line.at(-1) ?? 0)}) scale(0.55)"><SeatFigure {seat} /></g>
      </g>
    {/each}
    {#if cursor !== undefined}<path class="cursor" d="M{x(cursor)} 2V88" />{/if}
  </svg>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
  }
  text {
    fill: var(--soft);
    font-size: 12px;
    text-anchor: end;
  }
  .rule {
    stroke: var(--line);
  }
  .cursor {
    stroke: var(--ink);
  }
  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
</style>

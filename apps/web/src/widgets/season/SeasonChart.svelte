<!-- How the averages of a few players went through a season. Each line ends in the mark that they have in the standings. -->
<script lang="ts">
  import { listed, seatColour, SeatFigure } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import type { SeasonLine } from '@tableside/protocol';
  import { t } from '../../words/season.ts';

  const [LEFT, TOP, HEIGHT] = [34, 12, 110];
  /** Room at the right for the marks of those who end level, side by side. */
  const [MARK, MARGIN] = [15, 14];

  let { lines, title }: { lines: SeasonLine[]; title: string } = $props();
  let width = $state(320);
  const last = $derived(Math.max(1, (lines[0]?.course.length ?? 0) - 1));
  const y = (average: number): number => TOP + (1 - average) * HEIGHT;
  const shifts = $derived(
    lines.map(
      ({ average }, index) =>
        lines.slice(0, index).filter((above) => y(average) - y(above.average) < MARK).length,
    ),
  );
  const right = $derived(width - MARGIN - MARK * Math.max(0, ...shifts));
  const x = (meeting: number): number => LEFT + (meeting / last) * (right - LEFT);
  const pointsOf = ({ course }: SeasonLine): [number, number][] =>
    course.flatMap((average, meeting) => (average === null ? [] : [[x(meeting), y(average)]]));
  const values = $derived(
    listed(lines.map(({ name, average }) => t('chart.value', { name: isolated(name), average }))),
  );
</script>

<figure bind:clientWidth={width}>
  <figcaption class="soft">{title}</figcaption>
  <svg height={HEIGHT + 2 * TOP} role="img" aria-label={t('chart.says', { title, values })}>
    {#each [0, 0.5, 1] as average (average)}
      <path class="rule" d="M{LEFT} {y(average)}H{right}" />
      <text x={LEFT - 8} y={y(average) + 4}>{t('figure', { points: average })}</text>
    {/each}
    {#each lines as line, seat (line.who)}
      <g style:color={seatColour(seat)}>
        <polyline points={pointsOf(line).join(' ')} />
        {#each pointsOf(line).slice(0, -1) as [cx, cy] (cx)}<circle {cx} {cy} r="3" />{/each}
        <g transform="translate({right + MARK * (shifts[seat] ?? 0)} {y(line.average)}) scale(0.75)">
          <SeatFigure {seat} />
        </g>
      </g>
    {/each}
  </svg>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
  }
  text {
    fill: var(--soft);
    font-size: 0.75rem;
    text-anchor: end;
  }
  .rule {
    stroke: var(--line);
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  circle {
    fill: currentColor;
  }
</style>

import { figure, LABELS, type SystemName, type Systems } from './report.ts';
import type { Figures } from './trial.ts';

const PANELS: [title: string, read: (figures: Figures) => number][] = [
  ['CPU a move, µs', (figures) => figures.cpuMicrosPerMove],
  ['Bytes a move', (figures) => figures.bytesPerMove],
  ['p99 at 500 moves a second, ms', (figures) => figures.p99Ms],
  ["Heap a room at a match's end, kB", (figures) => figures.heapBytesPerRoom / 1000],
];

const PANEL = { width: 400, height: 202 };
const BAR = { left: 140, longest: 200, pitch: 26 };

function panel([title, read]: (typeof PANELS)[number], index: number, systems: Systems): string {
  const names = Object.keys(LABELS) as SystemName[];
  const most = Math.max(...names.map((name) => read(systems[name])));
  const bars = names.map((name, row) => {
    const value = read(systems[name]);
    const [y, width] = [42 + row * BAR.pitch, Math.round((value / most) * BAR.longest)];
    return [
      `<text x="${BAR.left - 8}" y="${y + 14}" text-anchor="end">${LABELS[name]}</text>`,
      `<rect x="${BAR.left}" y="${y}" width="${width}" height="18" rx="2" fill="${name === 'tableside' ? '#b4432a' : '#a8a29a'}"/>`,
      `<text x="${BAR.left + width + 6}" y="${y + 14}">${figure(value)}</text>`,
    ].join('');
  });
  const origin = `${(index % 2) * PANEL.width} ${Math.floor(index / 2) * PANEL.height}`;
  return `<g transform="translate(${origin})"><text x="16" y="28" font-weight="bold">${title}</text>\n${bars.join('\n')}</g>`;
}

/** Four bar charts, in each of which shorter is better. */
export const chart = (systems: Systems): string =>
  [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${PANEL.width * 2} ${PANEL.height * 2 + 10}" font-family="sans-serif" font-size="13" fill="#292420">`,
    '<rect width="100%" height="100%" rx="8" fill="#fbf7f0"/>',
    ...PANELS.map((each, index) => panel(each, index, systems)),
    '</svg>\n',
  ].join('\n');

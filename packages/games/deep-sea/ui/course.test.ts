import { range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { CHIP_REACH, courseOf, DIVER_ABOVE, DIVER_REACH } from './course.ts';

const WATERS = [
  [850, 420],
  [352, 290],
  [640, 200],
];

test.each(WATERS)(
  'in water of %i by %i, a path of any length goes ever deeper, fills it, and stays inside',
  (width, height) => {
    for (const length of range(33).slice(1)) {
      const { size, spots } = courseOf(length, width, height);
      for (const [index, { x, y }] of spots.entries()) {
        expect(Math.min(x, width - x, y, height - y)).toBeGreaterThanOrEqual(size / 2);
        const last = spots[index - 1];
        if (!last) continue;
        expect(y).toBeGreaterThan(last.y);
        expect(Math.hypot(x - last.x, y - last.y)).toBeGreaterThan(size);
      }
      expect(spots.at(-1).y).toBeGreaterThan(height * 0.45);
    }
  },
);

test.each(WATERS)(
  'in water of %i by %i, a diver is clear of the chips in the row above, and of the surface',
  (width, height) => {
    for (const length of range(33).slice(1)) {
      const { size, spots } = courseOf(length, width, height);
      for (const { x, y, way } of spots) {
        const top = y - (DIVER_ABOVE + DIVER_REACH) * size;
        const above = spots.filter((chip) => chip.way !== way && chip.y < y && Math.abs(chip.x - x) < size);
        expect(top + 0.01).toBeGreaterThan(Math.max(0, ...above.map((chip) => chip.y + CHIP_REACH * size)));
      }
    }
  },
);

test('a path keeps its shape when a line of text takes a little height, and changes it when the phone is turned', () => {
  for (let height = 200; height < 400; height += 5) {
    const shown = courseOf(32, 382, height);
    for (const change of [-17, 17])
      expect(courseOf(32, 382, height + change, shown).columns).toBe(shown.columns);
    expect(courseOf(32, 640, 170, shown).size).toBeGreaterThan(courseOf(32, 640, 170).size * 0.85);
  }
});

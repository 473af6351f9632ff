import { at, best, range } from '@tableside/rules';

export interface Size {
  width: number;
  height: number;
}

/** The windows that a board must fit. */
export const WINDOWS: Record<string, Size> = {
  Phone: { width: 390, height: 664 },
  'Small phone': { width: 360, height: 560 },
  'Phone on its side': { width: 844, height: 340 },
  Tablet: { width: 1024, height: 768 },
  Laptop: { width: 1366, height: 650 },
  Monitor: { width: 1920, height: 950 },
};

/** In pixels, what each frame takes beside itself for a gap and its caption. */
const MARGIN: Size = { width: 10, height: 30 };

/** The number of columns in which these frames can be largest, and how far they must then be scaled down. */
export function arrange(count: number, frame: Size, room: Size): { columns: number; scale: number } {
  const ways = range(count).map((fewer) => {
    const columns = count - fewer;
    const across = (room.width / columns - MARGIN.width) / frame.width;
    const down = (room.height / Math.ceil(count / columns) - MARGIN.height) / frame.height;
    return { columns, scale: Math.max(0.05, Math.min(1, across, down)) };
  });
  return at(
    best(ways, ({ scale }) => scale),
    0,
  );
}

/** Sizes of the page, inside the browser's bars. `target` is the least size of anything that can be pressed. */
export const WINDOWS = {
  laptop: { width: 1366, height: 650, target: 44 },
  'small laptop': { width: 1024, height: 768, target: 44 },
  monitor: { width: 1920, height: 950, target: 44 },
  phone: { width: 390, height: 664, target: 44 },
  'small phone': { width: 360, height: 560, target: 36 },
  'phone on its side': { width: 844, height: 340, target: 36 },
};

/** Where one arrangement gives way to the next, and so has the least room. */
export const IN_BETWEEN = {
  tablet: { width: 768, height: 950, target: 44 },
  'least wide': { width: 900, height: 560, target: 36 },
  'least with large targets': { width: 1000, height: 640, target: 44 },
  'narrow and short': { width: 667, height: 380, target: 36 },
  'nearly square': { width: 560, height: 520, target: 36 },
};

export const TELEVISIONS = {
  television: { width: 1920, height: 1080, target: 44 },
  laptop: WINDOWS.laptop,
};

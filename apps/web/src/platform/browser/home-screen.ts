/** Whether the page was opened from an icon of its own, and not in a browser's tab. */
export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches ||
  ('standalone' in navigator && navigator.standalone === true);

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
const isAppleMobile = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

/** An iPhone or an iPad gives notifications only to a page on its Home Screen. */
export const needsHomeScreen = (): boolean => isAppleMobile() && !isInstalled();

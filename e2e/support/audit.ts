import type { Page } from '@playwright/test';
import { resize } from '../screens/open.ts';
import { IN_BETWEEN, TELEVISIONS, WINDOWS } from '../screens/windows.ts';

interface Demands {
  /** The least size of anything that can be pressed. */
  target: number;
  /** How many players must be in sight. */
  players: number;
  /** Whether the page may be longer than the window. */
  scrolls?: boolean;
}

/** Runs in the page, and lists all that a person could not see, read or press. */
export function inspect({ target, players, scrolls }: Demands): string[] {
  const faults = new Set<string>();
  const blame = (element: Element, what: string) =>
    faults.add(
      `${what}: <${element.localName}> ${(element.getAttribute('aria-label') ?? element.textContent).trim().slice(0, 30)}`,
    );
  /** What a person has opened over the table is judged by itself. */
  const opened = document.querySelector('dialog, aside.sheet');
  const all = (selector: string) => [...(opened ?? document).querySelectorAll(selector)];
  const ancestors = (element: Element): Element[] =>
    element ? [element, ...ancestors(element.parentElement)] : [];
  const clippedAway = new Map<Element, boolean>();
  /** It is, or is inside, something that is there only for a screen reader. */
  function isClippedAway(element: Element | null): boolean {
    if (element && !clippedAway.has(element))
      clippedAway.set(
        element,
        isClippedAway(element.parentElement) || getComputedStyle(element).clipPath === 'inset(50%)',
      );
    return clippedAway.get(element) ?? false;
  }
  const forEyes = (element: Element) =>
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === 'visible' &&
    !element.closest('details:not([open]) > :not(summary)') &&
    !isClippedAway(element);
  /** The log, the chat, a dialog and the lobby's cards scroll inside themselves. */
  const mayScroll = (element: Element) =>
    scrolls || !!element.closest('aside [tabindex="0"], dialog, .cards:not(.tv)');
  const within = (inner: DOMRect, outer: DOMRect, slack = 1) =>
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;

  function sightFault(element: Element): string | undefined {
    const box = element.getBoundingClientRect();
    if (!forEyes(element) || box.width === 0) return 'hidden';
    if (!within(box, new DOMRect(0, 0, innerWidth, innerHeight))) return 'out of the window';
    for (const [across, down] of [
      [0.5, 0.5],
      [0.2, 0.2],
      [0.8, 0.2],
      [0.2, 0.8],
      [0.8, 0.8],
    ]) {
      const [x, y] = [box.x + box.width * across, box.y + box.height * down];
      // Asking for the top alone is far quicker than listing all that is there.
      if (element.contains(document.elementFromPoint(x, y))) continue;
      const [top] = document
        .elementsFromPoint(x, y)
        // A drop zone's button is a clear sheet, and a seal is stamped on the corner of its owner's plate.
        .filter((each) => element.matches('[data-choice]') || !each.closest('[data-put], .seal'));
      if (!element.contains(top)) return `covered by ${top?.closest('[class]')?.classList[0]}`;
    }
    return undefined;
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (scrollHeight > innerHeight && !scrolls))
    faults.add(`The page scrolls: ${scrollWidth} by ${scrollHeight}`);

  const controls = all('button, a, select, input:not([type=checkbox], [type=radio])').filter(forEyes);
  for (const control of controls) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < target - 0.5)
      blame(control, `${Math.round(width)} by ${Math.round(height)}`);
    if (control.matches('select, input:not([type])') && parseFloat(getComputedStyle(control).fontSize) < 16)
      blame(control, 'small input');
  }

  const essentials = all(
    'main [data-choice], [data-prompt], .prompt [role=timer], [data-scene], [aria-label="Your hoard"]',
  );
  for (const element of new Set([...essentials, ...controls])) {
    const fault = mayScroll(element) ? undefined : sightFault(element);
    if (fault) blame(element, fault);
  }

  for (let seat = 0; seat < players && !opened; seat++) {
    const plate = all(`[data-player="${seat}"]`).find((each) => !sightFault(each));
    const name = plate?.querySelector('.name .clip');
    if (!plate) faults.add(`Player ${seat} is not in sight`);
    else if (name.clientWidth < Math.min(24, name.scrollWidth)) blame(name, 'no room for the name');
  }

  /** The part of something that is not cut off with an ellipsis or scrolled away must lie inside its panel. */
  function checkInside(element: Element, box: DOMRect): void {
    const panel = element.closest('.panel, [data-drop], main, header');
    if (!panel || within(box, panel.getBoundingClientRect(), 4)) return;
    const between = ancestors(element).filter((each) => panel.contains(each) && each.localName !== 'svg');
    const cut = between.some(
      (each) => getComputedStyle(each).overflowX !== 'visible' && !each.matches('.hero'),
    );
    if (!cut) blame(element, 'spills out');
  }

  const walker = document.createTreeWalker(opened ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode as Text;
    if (!data.trim() || !forEyes(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    // Lettering on a drawn piece is part of the picture, which has a label of its own.
    if (size < 11.95 && !element.closest('svg')) blame(element, `text of ${size.toFixed(1)} px`);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    checkInside(element, range.getBoundingClientRect());
  }
  for (const element of all('main :is(.panel, [data-drop], .panel svg, [data-drop] svg)').filter(forEyes)) {
    if (!element.closest('.seal')) checkInside(element.parentElement, element.getBoundingClientRect());
  }
  for (const box of all('.cards.tv')) if (box.scrollHeight > box.clientHeight + 1) blame(box, 'cut off');
  return [...faults];
}

export const layoutFaults = (page: Page, demands: Demands): Promise<string[]> =>
  page.evaluate(inspect, demands);

const windowsFor = ({ tv }) => Object.values(tv ? TELEVISIONS : { ...WINDOWS, ...IN_BETWEEN });

export async function faultsAt(
  page: Page,
  { target, width, height },
  { players = 0, scrolls },
): Promise<string[]> {
  await resize(page, { width, height });
  const found = await layoutFaults(page, { target, players, scrolls });
  return found.map((fault) => `${width}x${height} ${fault}`);
}

export async function faultsAtEveryWindow(page: Page, screen): Promise<string[]> {
  const faults = [];
  for (const window of windowsFor(screen)) faults.push(...(await faultsAt(page, window, screen)));
  return faults;
}

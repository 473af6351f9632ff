const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const ON = '[aria-disabled="false"]';

/** An arrow key walks focus round a board: to the places for the piece in hand, or the pieces, or any choice. */
export function walkChoices(board: HTMLElement, press: KeyboardEvent): void {
  const step = STEPS[press.key];
  const elsewhere = (press.target as Element).closest('input, select, dialog, aside, [tabindex="0"]');
  if (!step || elsewhere || press.altKey || press.ctrlKey || press.metaKey) return;
  const find = (selector: string): HTMLElement[] => [...board.querySelectorAll<HTMLElement>(selector + ON)];
  const stops = [find('[data-put][data-choice="move"]'), find('[data-piece]'), find('[data-choice]')].find(
    ({ length }) => length > 0,
  );
  if (!stops) return;
  press.preventDefault();
  const index = stops.findIndex((stop) => stop === document.activeElement);
  stops.at((index < 0 ? Math.min(0, step) : index + step) % stops.length)?.focus();
}

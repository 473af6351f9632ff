// A press whose outcome has to come from the server is seen to be taken at once: its control stays down until then.

/** The control whose press is being handled. */
let pressed: Element | undefined;
const waits = new WeakMap<Element, number>();

function controlOf(event: Event): Element | undefined {
  const target = event instanceof SubmitEvent ? event.submitter : event.target;
  return (target instanceof Element && target.closest('button, a, input, select')) || undefined;
}

export function watchPresses(): void {
  for (const type of ['click', 'submit', 'change'])
    addEventListener(
      type,
      (event) => {
        pressed = controlOf(event);
        setTimeout(() => (pressed = undefined));
      },
      true,
    );
}

export const pressedControl = (): Element | undefined => pressed;

function count(control: Element, change: number): void {
  const left = (waits.get(control) ?? 0) + change;
  waits.set(control, left);
  control.toggleAttribute('data-waiting', left > 0);
}

/** If a press has set this off, its control shows so until the outcome is known. */
export function holdingPress<Outcome>(outcome: Promise<Outcome>): Promise<Outcome> {
  const control = pressed;
  if (!control) return outcome;
  count(control, 1);
  return outcome.finally(() => count(control, -1));
}

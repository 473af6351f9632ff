import type { Attachment } from 'svelte/attachments';

/** A press that moves less than this is a tap. */
const SLACK_PX = 6;

/** Lets a mouse or a finger carry an element to any other that has a `data-drop`, whose value is passed on. */
export function draggable(ondrop: (target: string) => void): Attachment<HTMLElement> {
  return (element) => {
    let carrying: AbortController | undefined;

    function pickUp(start: PointerEvent): void {
      if (start.button !== 0) return;
      carrying?.abort();
      const { signal } = (carrying = new AbortController());
      let moved = false;
      let over: HTMLElement | undefined;
      signal.addEventListener('abort', () => {
        element.style.translate = element.style.zIndex = '';
        over?.removeAttribute('data-over');
      });
      element.setPointerCapture(start.pointerId);
      element.addEventListener(
        'pointermove',
        ({ clientX, clientY }) => {
          const [x, y] = [clientX - start.clientX, clientY - start.clientY];
          moved ||= Math.hypot(x, y) > SLACK_PX;
          if (!moved) return;
          Object.assign(element.style, { translate: `${x}px ${y}px`, zIndex: '10' });
          over?.removeAttribute('data-over');
          over = document
            .elementsFromPoint(clientX, clientY)
            .find((under): under is HTMLElement => under.hasAttribute('data-drop'));
          over?.setAttribute('data-over', '');
        },
        { signal },
      );
      element.addEventListener('pointercancel', () => carrying?.abort(), { signal });
      element.addEventListener(
        'pointerup',
        () => {
          carrying?.abort();
          if (!moved) return;
          // The click that ends a drag is not a tap.
          element.addEventListener('click', (click) => click.stopPropagation(), {
            signal: AbortSignal.timeout(50),
          });
          if (over?.dataset.drop !== undefined) ondrop(over.dataset.drop);
        },
        { signal },
      );
    }

    element.style.touchAction = 'none';
    element.addEventListener('pointerdown', pickUp);
    return () => {
      carrying?.abort();
      element.removeEventListener('pointerdown', pickUp);
    };
  };
}

import type { Attachment } from 'svelte/attachments';

/** A press that moves less than this is a tap. */
const SLACK_PX = 8;

export interface Handling {
  /** The piece is now in hand, as if it had been tapped. Drop zones then offer what it can do. */
  lift(): void;
  /** It was let go outside any drop zone, or in one that does not take it. */
  miss(): void;
}

const zoneAt = ({ clientX, clientY }: PointerEvent): Element | undefined =>
  document.elementsFromPoint(clientX, clientY).find((under) => under.hasAttribute('data-drop'));

/** Lets a mouse or a finger carry a choice to a drop zone, which is the same as tapping one and then the other. */
export function draggable({ lift, miss }: Handling): Attachment<HTMLElement> {
  return (piece) => {
    let carrying: AbortController | undefined;

    function pickUp(start: PointerEvent): void {
      if (start.button !== 0 || piece.getAttribute('aria-disabled') === 'true') return;
      carrying?.abort();
      const { signal } = (carrying = new AbortController());
      let lifted = false;
      let over: Element | undefined;

      function carry(event: PointerEvent): void {
        const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
        if (!lifted && Math.hypot(x, y) <= SLACK_PX) return;
        if (!lifted) lift();
        lifted = true;
        Object.assign(piece.style, { translate: `${x}px ${y}px`, zIndex: '10' });
        over?.removeAttribute('data-over');
        over = zoneAt(event);
        over?.setAttribute('data-over', '');
      }

      function letGo(): void {
        carrying?.abort();
        if (!lifted) return;
        // The click that ends a drag is not a tap.
        piece.addEventListener('click', (click) => click.stopPropagation(), {
          signal: AbortSignal.timeout(50),
        });
        const put = over?.querySelector<HTMLElement>('[data-put]');
        if (put) put.click();
        else miss();
      }

      signal.addEventListener('abort', () => {
        piece.style.translate = piece.style.zIndex = '';
        over?.removeAttribute('data-over');
      });
      piece.setPointerCapture(start.pointerId);
      piece.addEventListener('pointermove', carry, { signal });
      piece.addEventListener('pointerup', letGo, { signal });
      piece.addEventListener('pointercancel', () => carrying?.abort(), { signal });
    }

    piece.style.touchAction = 'none';
    piece.toggleAttribute('data-piece', true);
    piece.addEventListener('pointerdown', pickUp);
    return () => {
      carrying?.abort();
      piece.removeEventListener('pointerdown', pickUp);
    };
  };
}

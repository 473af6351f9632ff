import type { Attachment } from 'svelte/attachments';
import { motionMs } from './motion.ts';

/** Has an element arrive from wherever another one is, so that a move is seen to travel. */
export function travelsFrom(selector: string, ms: number): Attachment {
  return (element) => {
    const from = document.querySelector(selector)?.getBoundingClientRect();
    if (!from) return;
    const to = element.getBoundingClientRect();
    const x = from.x + from.width / 2 - (to.x + to.width / 2);
    const y = from.y + from.height / 2 - (to.y + to.height / 2);
    element.animate(
      { translate: [`${x}px ${y}px`, '0 0'] },
      { duration: motionMs(ms), easing: 'ease-in-out' },
    );
  };
}

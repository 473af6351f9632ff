import { sound } from '../sounds/player.ts';

const SHOWN_MS = 4000;

/** `layers` are the page and the dialogs open over it. Only the last can be seen and heard, so it shows the toast. */
export const toast = $state({ message: '', count: 0, standing: '', layers: ['page'] });
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says why something was not done. */
export function refuse(message: string): void {
  toast.message = message;
  toast.count += 1;
  sound('refused');
  clearTimeout(timer);
  timer = setTimeout(clearRefusal, SHOWN_MS);
}

export function clearRefusal(): void {
  toast.message = '';
}

/** Repeats in any open dialog what the page behind it is saying, until the returned function is called. */
export function tellInDialogs(message: string): () => void {
  toast.standing = message;
  return () => {
    toast.standing = '';
  };
}

/** Notes an open dialog, until the returned function is called. */
export function coverPage(layer: string): () => void {
  toast.layers.push(layer);
  return () => {
    toast.layers = toast.layers.filter((other) => other !== layer);
  };
}

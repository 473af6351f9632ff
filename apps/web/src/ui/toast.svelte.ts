import { sound } from '../sound/player.ts';

export const toast = $state({ message: '', count: 0 });

/** Says why something was not done. */
export function refuse(message: string): void {
  toast.message = message;
  toast.count += 1;
  sound('refused');
}

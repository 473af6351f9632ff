import { load, save } from './storage.ts';

/** What makes this browser one of a person's devices. */
interface StoredDevice {
  token?: string;
  /** The person's name, as the server last gave it. */
  name?: string | null;
  /** The tokens for places that the server has been told of, or has handed out. */
  known: string[];
}

export const storedDevice = (): StoredDevice => load('device', { known: [] });

export function rememberDevice(changes: Partial<StoredDevice>): void {
  save('device', { ...storedDevice(), ...changes });
}

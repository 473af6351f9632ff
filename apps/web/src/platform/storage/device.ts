import { load, save } from './storage.ts';

/** What makes this browser one of a person's devices. */
interface StoredDevice {
  token?: string;
  /** One that the server did not know. It may only have been started with the wrong data. */
  former?: string;
  /** The person's name, as the server last gave it. */
  name?: string | null;
  /** The tokens for places that the server has answered for, by listing or by refusing them. They are not offered again. */
  settled: string[];
  /** Those that the browser had before it was this person. They stay in use, so that going back to an older backup loses no seat. */
  adopted: string[];
}

export const storedDevice = (): StoredDevice => load('device', { settled: [], adopted: [] });

export function rememberDevice(changes: Partial<StoredDevice>): void {
  save('device', { ...storedDevice(), ...changes });
}

export function changeDevice(token: string, former?: string): void {
  rememberDevice({ token, former, settled: [] });
}

/** Random bytes in hex. `getRandomValues` is the one part of Web Crypto that a plain-HTTP page has. */
export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

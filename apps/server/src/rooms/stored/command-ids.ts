import { LIMITS } from '@tableside/protocol';

/**
 * An id as a 53-bit number, which keeps checkpoints small. Checkpoints hold these numbers, so this must never change.
 * It need not resist attack: a member can only fool themselves.
 */
function fingerprint(id: string): number {
  let low = 0x811c9dc5;
  let high = 0x2545f491;
  for (let index = 0; index < id.length; index++) {
    const unit = id.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul((high << 5) ^ (high >>> 27) ^ unit, 0x9e3779b1);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** The ids of each member's latest accepted commands, by which one that is sent again is recognised. */
export class CommandIds {
  readonly #byMember: Map<string, number[]>;

  constructor(stored: Record<string, number[]> = {}) {
    this.#byMember = new Map(Object.entries(stored));
  }

  has(member: string, id: string): boolean {
    return this.#byMember.get(member)?.includes(fingerprint(id)) ?? false;
  }

  add(member: string, id: string): void {
    const ids = this.#byMember.get(member) ?? [];
    this.#byMember.set(member, ids);
    ids.push(fingerprint(id));
    if (ids.length > LIMITS.receipts) ids.shift();
  }

  /** Forgets everyone else, who can send nothing again. */
  keepOnly(members: { id: string }[]): void {
    const staying = new Set(members.map(({ id }) => id));
    for (const member of this.#byMember.keys()) if (!staying.has(member)) this.#byMember.delete(member);
  }

  toStored(): Record<string, number[]> {
    return Object.fromEntries(this.#byMember);
  }
}

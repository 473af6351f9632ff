import { LIMITS } from '@tableside/protocol';

/** 53 bits, from two independent multiplicative hashes. It need not resist attack: a member can only fool themselves. */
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

/** The commands that each member has had accepted, at eight bytes a command. */
export type Receipts = Map<string, number[]>;

export const hasReceipt = (receipts: Receipts, member: string, id: string): boolean =>
  receipts.get(member)?.includes(fingerprint(id)) ?? false;

export function addReceipt(receipts: Receipts, member: string, id: string): void {
  const kept = receipts.get(member);
  if (!kept) receipts.set(member, [fingerprint(id)]);
  else if (kept.push(fingerprint(id)) > LIMITS.receipts) kept.shift();
}

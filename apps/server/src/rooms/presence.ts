import type { Attendance } from './relay.ts';

const NOBODY: Attendance = { members: [], anonymous: 0 };

/** Who is connected to a room, here or on another server, and since when the others have been away. */
export class Presence {
  /** Changes whenever anything else here does. */
  revision = 0;
  here = NOBODY;
  #elsewhere = NOBODY;
  #members = new Set<string>();
  #leftAt = new Map<string, number>();
  #occupiedSince = 0;

  get anonymous(): number {
    return this.here.anonymous + this.#elsewhere.anonymous;
  }

  /** A room with no member in it stands still. */
  get occupied(): boolean {
    return this.#members.size > 0;
  }

  spectators(seats: string[]): number {
    return this.anonymous + this.#members.size - seats.filter((id) => this.has(id)).length;
  }

  has(member: string): boolean {
    return this.#members.has(member);
  }

  /** Time in an empty room does not count, which gives everyone a grace period after a restart. */
  awaySince(member: string): number {
    return Math.max(this.#leftAt.get(member) ?? 0, this.#occupiedSince);
  }

  update(
    now: number,
    { here = this.here, elsewhere = this.#elsewhere }: { here?: Attendance; elsewhere?: Attendance },
  ): void {
    const members = new Set([...here.members, ...elsewhere.members]);
    if (!this.occupied) this.#occupiedSince = now;
    for (const member of this.#members) if (!members.has(member)) this.#leftAt.set(member, now);
    this.here = here;
    this.#elsewhere = elsewhere;
    this.#members = members;
    this.revision += 1;
  }
}

// Kept for the servers of earlier releases, which may share a database with this one while a cluster is upgraded.
import type { RoomEvent } from '../model/events.ts';

const TYPES_OF_3: RoomEvent['type'][] = [
  'set',
  'nudged',
  'readmitted',
  'seat-requested',
  'request-answered',
  'laid',
  'directed',
  'renamed',
  'took-over',
];
const FIELDS_OF_3 = ['settings', 'meanwhile', 'benches', 'bars', 'keepsResults'];

/** An entry gets the oldest version whose readers would fold it rightly. */
export function versionOf(event: RoomEvent): number {
  if (TYPES_OF_3.includes(event.type) || FIELDS_OF_3.some((field) => field in event)) return 3;
  return 'keepsEntropy' in event || (event.type === 'joined' && event.person.program) ? 2 : 1;
}

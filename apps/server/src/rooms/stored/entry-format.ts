// An entry of a room's log, as the store holds it.
import * as z from 'zod';
import { decoderOf } from '../../log/entry.ts';
import { eventSchema, type RoomEntry, type RoomEvent } from '../model/events.ts';

const ENTRY_VERSION = 6;

const entrySchema = z.object({
  v: z.int().min(1),
  at: z.number(),
  by: z.tuple([z.string(), z.string()]).optional(),
  event: eventSchema,
});

const since = <Name extends string>(version: number, ...names: Name[]): Record<Name, number> =>
  Object.fromEntries(names.map((name) => [name, version])) as Record<Name, number>;

/** The first version whose readers know each type of event. */
const TYPE_SINCE: Record<RoomEvent['type'], number> = {
  ...since(1, 'created', 'joined', 'bot-added', 'removed', 'stood', 'sat', 'returned', 'hosted', 'shuffled'),
  ...since(
    1,
    'configured',
    'muted',
    'locked',
    'covered',
    'pass-issued',
    'pass-claimed',
    'contributed',
    'said',
  ),
  ...since(1, 'started', 'moved', 'timed-out', 'abandoned', 'paused', 'resumed', 'woke'),
  ...since(3, 'set', 'nudged', 'readmitted', 'seat-requested', 'request-answered'),
  ...since(3, 'laid', 'directed', 'renamed', 'took-over'),
  ...since(4, 'here', 'clock-started'),
  ...since(5, 'badged'),
  ...since(6, 'clock-set', 'reminded', 'unsaid', 'season-begun'),
};
/** The same for a field that an older reader would pass over, and so fold wrongly. */
const FIELD_SINCE: Record<string, number> = {
  ...since(2, 'keepsEntropy'),
  ...since(3, 'settings', 'meanwhile', 'benches', 'bars', 'keepsResults'),
  ...since(4, 'hushes', 'idle'),
  ...since(6, 'hasLongClock', 'forNewcomer', 'organiser', 'conduct', 'edition'),
};

/** The same for a set of rules that a game gained without a new version. An older reader would play it as another. */
const RULES_SINCE: Record<string, number> = since(6, 'warm');

const ofFields = (value: object): number =>
  Object.keys(value).reduce((version, field) => Math.max(version, FIELD_SINCE[field] ?? 1), 1);

/** An entry gets the oldest version whose readers would fold it rightly, so that servers can be upgraded one by one. */
function versionOf(event: RoomEvent): number {
  const directive =
    event.type === 'laid' ? event.tournament.directive : event.type === 'directed' && event.directive;
  const ofProgram = event.type === 'joined' && event.person.program ? 2 : 1;
  const { rules } = ((event.type === 'started' && event.options) || {}) as { rules?: string };
  return Math.max(
    TYPE_SINCE[event.type],
    ofProgram,
    RULES_SINCE[rules ?? ''] ?? 1,
    ofFields(event),
    ofFields(directive || {}),
  );
}

export const encodeEntry = ({ at, by, event }: RoomEntry): string =>
  JSON.stringify({ v: versionOf(event), at, by, event });

/** The edition of a game from outside, if this entry starts a match of one. It spares decoding every entry twice. */
export const editionIn = (body: string): string | undefined =>
  body.includes('"type":"started"') ? /"edition":"(\w+)"/.exec(body)?.[1] : undefined;

export const decodeEntry: (body: string, position: number) => RoomEntry = decoderOf(
  entrySchema,
  ENTRY_VERSION,
);

import { hintIdOf } from './released-hints.ts';
import { load, save } from './storage.ts';

interface Preferences {
  name: string;
  /** Which of the server's addresses invitations use, for a host whose machine is on several networks. */
  base: string;
  theme: 'auto' | 'light' | 'dark';
  volume: number;
  muted: boolean;
  music: boolean;
  hints: boolean;
  /** Whether this device has asked for alerts, and whether they have been offered. */
  notify: boolean;
  alertsOffered: boolean;
  hintsSeen: string[];
  /** Whether the log and chat stand open beside the board, where there is room. */
  rail: boolean;
  /** Whether the coach's reading is shown on a television, while watching, and while playing against bots. */
  coachOnTv: boolean;
  coachWatching: boolean;
  coachPlaying: boolean;
}

function stored(): Preferences {
  const found = load<Preferences>('preferences', {
    name: '',
    base: '',
    theme: 'auto',
    volume: 0.6,
    muted: false,
    music: false,
    hints: true,
    notify: false,
    alertsOffered: false,
    hintsSeen: [],
    rail: true,
    coachOnTv: false,
    coachWatching: true,
    coachPlaying: false,
  });
  return { ...found, hintsSeen: found.hintsSeen.map(hintIdOf) };
}

/** What this tab last read or wrote. */
let known = stored();
export const preferences = $state(stored());

/** Writes only what changed here, so that another tab's changes stand. Run it in an effect. */
export function savePreferences(): void {
  const now = { ...preferences, hintsSeen: [...preferences.hintsSeen] };
  const changes = Object.entries(now).filter(
    ([key, value]) => String(value) !== String(known[key as keyof Preferences]),
  );
  known = now;
  if (changes.length > 0) save('preferences', { ...stored(), ...Object.fromEntries(changes) });
}

addEventListener('storage', () => {
  known = stored();
  Object.assign(preferences, stored());
});

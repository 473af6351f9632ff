import { LIMITS, type Countdown } from '@tableside/protocol';
import { spokenLocale } from '../words/translator.svelte.ts';

const SECONDS_IN = { second: 1, minute: 60, hour: 3600, day: 86_400 };
type Unit = keyof typeof SECONDS_IN;

/** Whether it is a clock of hours or days, which hurries nobody. */
export const isLong = ({ totalMs }: Countdown): boolean => totalMs >= LIMITS.longTurnSeconds.min * 1000;

/** The smallest unit in which it takes at most two digits. */
const unitOf = (seconds: number): Unit =>
  (['second', 'minute', 'hour'] as const).find((unit) => seconds < 100 * SECONDS_IN[unit]) ?? 'day';

/** Such as "23h" or "23 hours". It is rounded down, so that nobody counts on time that they do not have. */
export const durationOf = (seconds: number, unitDisplay: 'narrow' | 'long', unit = unitOf(seconds)): string =>
  Math.floor(seconds / SECONDS_IN[unit]).toLocaleString(spokenLocale(), { style: 'unit', unit, unitDisplay });

export const secondsOf = ({ remainingMs }: Countdown): number => Math.ceil(remainingMs / 1000);

export const isUrgent = (clock: Countdown | null): boolean =>
  clock !== null && !clock.paused && secondsOf(clock) <= 10;

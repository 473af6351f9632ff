import type { Countdown } from '@tableside/protocol';

export const secondsOf = ({ remainingMs }: Countdown): number => Math.ceil(remainingMs / 1000);

export const isUrgent = (clock: Countdown | null): boolean =>
  clock !== null && !clock.paused && secondsOf(clock) <= 10;

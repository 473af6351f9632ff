import type { Order } from '@tableside/protocol';
import { preferences } from '../../../platform/storage/preferences.svelte.ts';

/** Starts a match. Someone who has yet to see any of the game's hints is new to it. */
export function startOrder(game: string): Order {
  const { hints, hintsSeen } = preferences;
  const newcomer = hints && !hintsSeen.some((id) => id.startsWith(`${game}.`));
  return { type: 'start', ...(newcomer && { newcomer }) };
}

import type { Page } from '@playwright/test';
import type { TestServer } from '@tableside/server/testing';
import { openPosition } from './open.ts';
import { POSITIONS } from './positions.ts';
import { GATHERINGS, openGathering } from './tournaments.ts';

interface Screen {
  open(page: Page, server: TestServer): Promise<unknown>;
  /** Whether it is for a television or a projector. */
  tv: boolean;
  /** How many players must be in sight. */
  players: number;
}

export const SCREENS: Record<string, Screen> = Object.fromEntries([
  ...Object.entries(POSITIONS).map(([name, its]) => [
    name,
    {
      open: (page, server) => openPosition(page, server, its),
      tv: its.page === 'tv',
      players: its.until ? its.seats : 0,
    },
  ]),
  ...Object.entries(GATHERINGS).map(([name, its]) => [
    name,
    { open: (page, server) => openGathering(page, server, its), tv: its.page === 'wall', players: 0 },
  ]),
]);

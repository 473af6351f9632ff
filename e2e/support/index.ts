// What the browser tests in a game's own folder import.
export type { Locator, Page } from '@playwright/test';
export { layTable, openPosition, resize } from '../screens/open.ts';
export * from './fixtures.ts';

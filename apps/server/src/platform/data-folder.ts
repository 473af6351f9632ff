/** Where this system keeps a user's data. The library throws as it loads if the user has no home, as a service's may not. */
export const USERS_DATA_FOLDER: string | undefined = await import('env-paths').then(
  ({ default: envPaths }) => envPaths('tableside', { suffix: '' }).data,
  () => undefined,
);

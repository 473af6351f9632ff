import { findCodes } from '@tableside/protocol';
import { issueHostLink } from '../people/host-links.ts';
import { publicUrls } from '../platform/addresses.ts';
import { messageOf, OperatorError } from '../platform/operator-error.ts';
import { systemSecrets } from '../platform/secrets.ts';
import type { Settings } from '../platform/settings.ts';
import { openTables } from './beside.ts';

/** Answers with what to print. */
export async function hostLink(typed: string, settings: Settings): Promise<string> {
  const { DATABASE_URL, DATA_DIR, PORT } = settings;
  const code = findCodes(typed)[0];
  if (!code) throw new OperatorError(`"${typed}" is not the code of a room or a tournament.`);
  const where = DATABASE_URL ? 'PostgreSQL' : DATA_DIR;
  const store = await openTables(settings);
  const path = await issueHostLink(store, systemSecrets, Date.now(), code)
    .catch((error) => {
      throw new OperatorError(
        `Cannot store the link in ${where} (${messageOf(error)}). Start this version of the server first, and run this as its user.`,
      );
    })
    .finally(() => store.close());
  if (!path.ok)
    throw new OperatorError(
      path.error.code === 'not-found'
        ? `There is no room or tournament ${code} in ${where}. Give this the server's DATA_DIR or DATABASE_URL.`
        : `${code} is a table of a tournament, and has no host. Give the tournament's code.`,
    );
  const [base] = await publicUrls(settings, PORT);
  return [
    `${base}/${path.value}`,
    '',
    `Send this to the host of ${code}. Whoever opens it takes the host's place, with their seat and their secrets.`,
    `In a tournament, they take the place of every organiser.`,
    'It works once, within a day. If the server has another address, put that at the start of the link.',
  ].join('\n');
}

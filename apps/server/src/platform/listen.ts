import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, OperatorError } from './operator-error.ts';
import type { Settings } from './settings.ts';

/** Answers with the port, which the system chooses if PORT is 0. */
export async function listen(http: Server, { PORT, HOST }: Pick<Settings, 'PORT' | 'HOST'>): Promise<number> {
  try {
    await once(http.listen(PORT, HOST), 'listening');
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (taken)
      throw new OperatorError(
        `Port ${PORT} is already in use. Stop what is using it, or choose another with PORT or --port.`,
      );
    throw new OperatorError(
      `Cannot listen on ${HOST ?? 'all interfaces'}, port ${PORT} (${messageOf(error)}).`,
    );
  }
}

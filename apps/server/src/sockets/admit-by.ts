import type { Result } from '@tableside/protocol';
import type { Socket } from 'socket.io';
import type { Context } from '../gate/context.ts';
import { asFailure } from '../store/faults.ts';

/** A Socket.IO middleware. What `admit` finds becomes the socket's data, and a refusal the `data` of the client's error. */
export const admitBy =
  <Its extends Pick<Socket, 'data' | 'conn'>>(
    admit: (socket: Its) => Promise<Result<Its['data']>>,
    { services }: Context,
  ) =>
  (socket: Its, next: (error?: Error) => void): void => {
    admit(socket)
      .catch(asFailure)
      .then(
        (admitted) => {
          if (!admitted.ok)
            return next(Object.assign(new Error(admitted.error.message), { data: admitted.error }));
          Object.assign(socket, { data: admitted.value });
          next();
        },
        (err: unknown) => {
          services.logger.error({ err }, 'A connection failed');
          socket.conn.close(true);
        },
      );
  };

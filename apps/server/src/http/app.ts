import { fail } from '@tableside/protocol';
import express, { type ErrorRequestHandler, type Express } from 'express';
import helmet from 'helmet';
import type { Context } from '../context.ts';
import { DamagedLog } from '../rooms/entries.ts';
import { UNAVAILABLE } from '../rooms/writer.ts';
import { answer, NOTHING_HERE } from './answer.ts';
import { api } from './api.ts';
import { pages } from './pages.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

// Plain HTTP on a LAN is the normal case, so nothing here asks for HTTPS or for what only HTTPS allows.
const defences = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: SELF,
      scriptSrc: SELF,
      styleSrc: SELF,
      baseUri: SELF,
      formAction: SELF,
      objectSrc: NONE,
      frameAncestors: NONE,
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export function createApp(context: Context, webFolder: string): Express {
  const { settings, services, metrics } = context;
  const app = express().set('trust proxy', settings.TRUST_PROXY).use(defences);

  app.get('/healthz', (_, response) => answer(response, { ok: true, value: { ok: true } }));
  app.get('/readyz', async (_, response) => {
    const ready = !context.draining && (await services.journal.ready());
    answer(response, ready ? { ok: true, value: { ok: true } } : UNAVAILABLE);
  });
  app.get(
    '/metrics',
    async (_, response) => void response.type('text/plain; version=0.0.4').send(await metrics.text()),
  );
  app.use('/api', api(context));
  app.use(pages(context, webFolder));
  app.use((_, response) => answer(response, NOTHING_HERE));

  const onError: ErrorRequestHandler = (
    err: Error & { status?: number; type?: string },
    _,
    response,
    next,
  ) => {
    const { status = 500, type } = err;
    if (response.headersSent) return next(err);
    if (status >= 500) {
      services.log.error({ err }, 'A request failed');
      return answer(
        response,
        fail('internal', err instanceof DamagedLog ? err.message : 'Something went wrong on the server.'),
      );
    }
    const causes: Record<string, string> = {
      'entity.too.large': 'The request is too large. The limit is 16 kB.',
      'entity.parse.failed': 'The body is not a valid JSON object.',
    };
    response.status(status).json({
      error: {
        code: 'invalid',
        message: causes[type ?? ''] ?? 'The address or the encoding of the request is malformed.',
      },
    });
  };
  return app.use(onError);
}

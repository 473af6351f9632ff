import { ok } from '@tableside/protocol';
import helmet from 'helmet';
import type { Context } from '../gate/context.ts';
import { seemsLocal } from '../gate/trust.ts';
import { DamagedLog } from '../log/damaged-log.ts';
import { failure } from '../platform/problems.ts';
import { StoreFault } from '../store/faults.ts';
import { cameByTunnel } from '../sharing/entrance.ts';
import { admin } from './admin.ts';
import { answer } from './answer.ts';
import { api } from './api.ts';
import { pages } from './pages.ts';
import { readWebApp } from './web-app.ts';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';

/** The reasons for the faults that Express's body parser names. */
const BAD_REQUESTS: Record<string, 'request-too-large' | 'request-not-json'> = {
  'entity.too.large': 'request-too-large',
  'entity.parse.failed': 'request-not-json',
};

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Plain HTTP on a LAN is the normal case, so nothing here asks for HTTPS or for what only HTTPS allows. */
export const defences = (frameAncestors = NONE): RequestHandler =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: SELF,
        scriptSrc: SELF,
        styleSrc: SELF,
        // A page on this machine may also reach the switch for sharing.
        connectSrc: [(request) => (seemsLocal(request) ? "'self' http://127.0.0.1:*" : "'self'")],
        baseUri: SELF,
        formAction: SELF,
        objectSrc: NONE,
        frameAncestors,
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

export function createApp(context: Context, webFolder: string): Express {
  const { settings, services, metrics } = context;
  const app = express().set('trust proxy', settings.TRUST_PROXY).use(defences());

  app.get('/healthz', (_, response) => answer(response, ok({ ok: true })));
  app.get('/readyz', async (_, response) => {
    if (context.draining) return answer(response, failure('restarting'));
    const ready = await services.groupCommit.ready();
    answer(response, ready.ok ? ok({ ok: true }) : ready);
  });
  app.get('/metrics', async (request, response, next) => {
    if (cameByTunnel(request)) return next();
    response.type('text/plain; version=0.0.4').send(await metrics.text());
  });
  if (settings.ADMIN_KEY) app.use('/api/admin', admin(context));
  const web = readWebApp(webFolder, context.library);
  app.use('/api', api(context, web?.build ?? null));
  if (web) app.use(pages(context, web));
  app.use((_, response) => answer(response, failure('no-such-address')));

  const onError: ErrorRequestHandler = (
    err: Error & { status?: number; type?: string },
    _,
    response,
    next,
  ) => {
    const { status = 500, type } = err;
    if (response.headersSent) return next(err);
    if (err instanceof StoreFault) return answer(response, err.failure);
    if (status >= 500) {
      services.logger.error({ err }, 'A request failed');
      return answer(response, err instanceof DamagedLog ? err.failure : failure('server-fault'));
    }
    response.status(status).json({ error: failure(BAD_REQUESTS[type ?? ''] ?? 'request-malformed').error });
  };
  return app.use(onError);
}

// One try at handing one message to a push service.
import type { Alert } from '@tableside/protocol';
import { generateRequestDetails, type VapidKeys } from 'web-push';
import { messageOf } from '../platform/operator-error.ts';
import { digest } from '../platform/secrets.ts';
import type { Subscriber } from '../store/people/subscriptions-table.ts';

const PATIENCE_MS = 10_000;

export interface Message {
  to: Subscriber;
  alert: Alert;
  /** How long the service should keep it for a device that is switched off. */
  keptSeconds: number;
}

/** `gone` is a subscription that no longer exists. What is `refused` would be refused again. */
export type Outcome = { is: 'taken' | 'gone' } | { is: 'busy' | 'refused'; why: string };

function outcomeOf({ ok, status }: Response): Outcome {
  if (ok) return { is: 'taken' };
  if (status === 404 || status === 410) return { is: 'gone' };
  return { is: status === 429 || status >= 500 ? 'busy' : 'refused', why: `It answered ${status}` };
}

export async function deliver(
  { to, alert, keptSeconds }: Message,
  vapidDetails: VapidKeys & { subject: string },
): Promise<Outcome> {
  const { headers, body } = generateRequestDetails(to, JSON.stringify(alert), {
    vapidDetails,
    TTL: keptSeconds,
    urgency: alert.kind === 'clear' ? 'normal' : 'high',
    // It takes the place of any that is still waiting under the same topic. The service can read it, so it is a hash.
    topic: digest(to.keys.auth + alert.room).slice(0, 32),
  });
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(to.endpoint, { method: 'POST', headers, body, redirect: 'manual', signal });
    await response.body?.cancel();
    return outcomeOf(response);
  } catch (error) {
    return { is: 'busy', why: messageOf((error as Error).cause ?? error) };
  }
}

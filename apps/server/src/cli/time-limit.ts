import { createContext, Script } from 'node:vm';

export const OVERRAN = Symbol('overran');

const script = new Script('call()');
let context: { call?: () => unknown } | undefined;

/** A script's time limit is the one way to stop a function that never returns. */
export function withinTime<Value>(timeout: number, call: () => Value): Value | typeof OVERRAN {
  context = Object.assign(context ?? createContext({}), { call });
  try {
    return script.runInContext(context, { timeout, displayErrors: false }) as Value;
  } catch (error) {
    if ((Object(error) as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return OVERRAN;
    throw error;
  }
}

// A bot in somebody's own module, for `tableside simulate`.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Bot } from '@tableside/rules';
import { messageOf, OperatorError } from '../platform/operator-error.ts';
import { OVERRAN, withinTime } from './time-limit.ts';

const PATIENCE_MS = 2000;

export const isModule = (name: string): boolean => /[\\/]|\.[cm]?[jt]s$/.test(name);

function withTimeLimit(bot: Bot): Bot {
  return (view, seat, random, setting) => {
    // A view shares its parts with the match, which the bot must not be able to change.
    const sight = structuredClone({ view, ...setting, notes: undefined });
    const { view: copy, ...told } = sight;
    const act = withinTime(PATIENCE_MS, () => bot(copy, seat, random, { ...told, notes: setting?.notes }));
    if (act === OVERRAN) throw `it took over ${PATIENCE_MS / 1000} seconds.`;
    if (!(act instanceof Promise)) return act;
    act.catch(() => undefined);
    throw 'it returned a promise. A bot answers at once, so it cannot be async.';
  };
}

export async function loadBot(file: string): Promise<Bot> {
  if (!existsSync(file)) throw new OperatorError(`There is no file ${file}.`);
  let bot: unknown;
  try {
    ({ default: bot } = (await import(pathToFileURL(file).href)) as { default: unknown });
  } catch (error) {
    throw new OperatorError(`Cannot load ${file} (${messageOf(error)}).`);
  }
  if (typeof bot !== 'function')
    throw new OperatorError(
      `${file} must export a function as its default: export default (view, seat, random) => move`,
    );
  return withTimeLimit(bot as Bot);
}

/** @import { Bot, DeepSeaMove, DeepSeaView } from 'tableside/client' */

/**
 * Takes the first chip from the second level down, and heads home with it.
 * @type {Bot<DeepSeaView, DeepSeaMove>}
 */
export default function diver({ turn, step, path, divers }, seat) {
  const me = divers[seat];
  if (turn !== seat || !me) return undefined;
  if (step === 'roll') return { type: 'roll', turnBack: me.carried.length > 0 };
  const [level = 0] = path[me.depth - 1] ?? [];
  return { type: me.carried.length === 0 && level >= 2 ? 'take' : 'pass' };
}

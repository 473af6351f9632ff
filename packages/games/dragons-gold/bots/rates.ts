import { sum, type Seat, type Step } from '@tableside/rules';
import { FULL_BAG, sizeOf, type Cue } from '../rules/index.ts';

/** How smoothly one seat's deals went. */
export function dealRates(steps: Step[], seat: Seat): Record<string, [number, number]> {
  const presses: number[] = [];
  const lost: number[] = [];
  let pressed = 0;
  for (const cue of steps.flatMap(({ cues }) => cues.map((addressed) => addressed.cue as Cue))) {
    if (cue.type === 'slay') pressed = 0;
    if (cue.type === 'agree' && cue.seat === seat) pressed += 1;
    if (cue.type === 'deal' && pressed > 0) presses.push(pressed);
    if (cue.type === 'vanish') lost.push(sizeOf(cue.stones));
  }
  return {
    'Deals that took it at most two presses of Agree': [
      presses.filter((count) => count <= 2).length,
      presses.length,
    ],
    'Stones lost at its table': [sum(lost), sizeOf(FULL_BAG)],
  };
}

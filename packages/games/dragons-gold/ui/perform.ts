import { at, type SceneRole, type Shot } from '@tableside/kit';
import type { Cue, View } from '../rules/index.ts';

export const MARCH_MS = 450;

const KEEPS_SCENE: Cue['type'][] = ['draw', 'wake', 'skip', 'arrive', 'peek', 'steal', 'spare'];

/** What became of a treasure is a scene for everyone. A stolen stone or a drawn card is one for those who see it. */
export function sceneRole(cue: Cue): SceneRole {
  if (cue.type === 'deal' || cue.type === 'vanish') return 'opens';
  if ((cue.type === 'claim' && cue.reason === 'alone') || (cue.type === 'steal' && cue.colour))
    return 'opens';
  if (cue.type === 'draw' && cue.cards) return 'opens';
  return KEEPS_SCENE.includes(cue.type) ? 'keeps' : undefined;
}

function afterPlacing(view: View, { seat, adventurer, dragon: lair }: Cue & { type: 'place' }): View {
  const [player, dragon] = [at(view.players, seat), view.dragons[lair] ?? null];
  const attacker = { seat, adventurer, bonus: view.bonus };
  return {
    ...view,
    bonus: 0,
    players: view.players.with(seat, {
      ...player,
      adventurers: { ...player.adventurers, [adventurer]: 'away' },
    }),
    dragons: view.dragons.with(lair, dragon && { ...dragon, attackers: [...dragon.attackers, attacker] }),
  };
}

export function perform(view: View, cue: Cue, next: View): Shot<View>[] {
  // The totals are the finale's to tell.
  if (sceneRole(cue) === 'opens') return [{ view: { ...next, scores: null }, ms: 0 }];
  switch (cue.type) {
    case 'place':
      return [{ view: afterPlacing(view, cue), ms: MARCH_MS + 150 }];
    case 'slay':
      return [{ view, ms: 1100 }];
    case 'claim':
    case 'skip':
      return [{ view, ms: 800 }];
    case 'card':
      return [{ view: next, ms: 1000 }];
    default:
      return [];
  }
}

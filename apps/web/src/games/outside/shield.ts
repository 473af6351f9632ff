// Keeps an error in the screens of a game from outside from stopping the page around them.
import type { GameUi } from '@tableside/kit';
import type { Component } from 'svelte';
import { t } from '../../words/outside.ts';
import Shield from './Shield.svelte';

export function shielded<Given extends unknown[], Answer>(
  act: (...given: Given) => Answer,
  otherwise: Answer,
): (...given: Given) => Answer {
  return (...given) => {
    try {
      return act(...given);
    } catch (error) {
      reportError(error);
      return otherwise;
    }
  };
}

/** A part that fails is left out. Only a board, without which nobody can play, `explains` why. */
export function shieldedPart<Props extends object>(
  Part: Component<Props>,
  explains = false,
): Component<Props> {
  return (anchor, props) => Shield(anchor, { Part, props, explains });
}

export function shieldedUi(ui: GameUi): GameUi {
  const { FinalBoard, anticipate, sharing, stakes, luck, loadMiniature } = ui;
  const broken = {
    mine: false,
    get says() {
      return t('broken');
    },
  };
  return {
    ...ui,
    World: shieldedPart(ui.World),
    Board: shieldedPart(ui.Board, true),
    Points: shieldedPart(ui.Points),
    FinalBoard: FinalBoard && shieldedPart(FinalBoard),
    loadHowTo: async () => ({ default: shieldedPart((await ui.loadHowTo()).default as Component) }),
    refusal: shielded(ui.refusal, undefined),
    prompt: shielded(ui.prompt, broken),
    perform: shielded(ui.perform, []),
    sceneRole: shielded(ui.sceneRole, undefined),
    describe: shielded(ui.describe, undefined),
    sound: shielded(ui.sound, undefined),
    ranking: shielded(ui.ranking, { rows: [], rule: '' }),
    anticipate: anticipate && shielded(anticipate, undefined),
    sharing: sharing && shielded(sharing, 'curtain'),
    stakes: stakes && shielded(stakes, ''),
    luck: luck && shielded(luck, undefined),
    loadMiniature:
      loadMiniature &&
      (async () => {
        const { stage, figure, Line, Middle } = (await loadMiniature()).miniature;
        const parts = { Line: shieldedPart(Line), Middle: Middle && shieldedPart(Middle) };
        return { miniature: { stage: shielded(stage, ''), figure: shielded(figure, 0), ...parts } };
      }),
  };
}

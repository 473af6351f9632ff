import { refuse } from '@tableside/kit';
import { holdingPress } from '../platform/browser/held-press.ts';
import { missingParts } from '../platform/missing-parts.svelte.ts';
import { t } from '../words/common.ts';

async function explainLoss(): Promise<void> {
  if (await missingParts.blameOutage()) refuse(t('connecting'));
  else missingParts.offersReload = true;
}

/** For a part of a page that is loaded when it is wanted. If it cannot be, the rest of the page goes on. */
export const later = <Module>(loading: Promise<Module>): Promise<Module | undefined> =>
  holdingPress(loading).catch(() => void explainLoss());

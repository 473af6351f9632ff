import type { Room } from '@tableside/protocol';
import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
import type { Notice } from '../../../widgets/NoticeLine.svelte';
import type { LiveTable } from '../live-table.svelte.ts';

export type AsideName = 'requests' | 'link' | 'alerts' | 'pace';

/** The notices that other parts of the page have handed to the top bar. */
export type Handed = Partial<Record<AsideName | 'advice', Notice>>;

export interface AsideProps extends RoomProps {
  table: LiveTable | undefined;
  /** The room as it was when the page opened. */
  found: Room;
  say: (notice: Notice | undefined) => void;
}

/** Keeps the top bar told of an aside's notice, for as long as the aside is there. Call it as a component is set up. */
export function keepSaying(say: AsideProps['say'], notice: () => Notice | undefined): void {
  $effect(() => say(notice()));
  $effect(() => () => say(undefined));
}

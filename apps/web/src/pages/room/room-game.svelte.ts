import { isGameOf, keptFor, loadGame, type LoadedGame } from '../../games/games.ts';
import type { RoomSession } from '../../sessions/room-session.svelte.ts';

/** Loads whichever game a room is playing. Make it as a component is set up. */
export class RoomGame {
  readonly game: LoadedGame | undefined;
  /** Some part of the page could not be fetched. */
  failed = $state(false);
  readonly fail = (): undefined => void (this.failed = true);

  constructor(session: RoomSession) {
    const room = $derived(session.snapshot?.room);
    const id = $derived(room?.game);
    const kept = $derived(keptFor(room));
    let loaded = $state.raw<LoadedGame>();
    this.game = $derived(isGameOf(room, loaded) ? loaded : undefined);
    $effect(() => {
      let wanted = true;
      if (id) loadGame(id, kept).then((found) => wanted && (loaded = found), this.fail);
      return () => (wanted = false);
    });
  }
}

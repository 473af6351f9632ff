// Commands that set up, start and advance a match.
import { diff, fail, LIMITS, ok, type CommandOf, type Entropy, type Result } from '@tableside/protocol';
import { findGame, parse, type Match, type Seat } from '@tableside/rules';
import { chooseGame, gameOf, optionsStillKnown } from './catalogue.ts';
import { noChange, type Decision, type Facts } from './decision.ts';
import type { RoomEvent } from './events.ts';
import { isLong } from './long-clock.ts';
import { awaySince } from './presence.ts';
import { refuse } from './refusals.ts';
import { isPlaying, memberOf, playingPeople, type Member } from './state.ts';
import { timeLeft } from './timer.ts';

export const isTooLong = ({ steps }: Match): boolean => steps >= LIMITS.movesPerMatch;

/** Checks in the order that errors are promised: invalid, forbidden, stale, illegal. A spectator has no seat. */
export function decideMove(
  { state, catalogue }: Facts,
  seat: Seat | null,
  { phase, move }: Pick<CommandOf<'move'>, 'phase' | 'move'>,
): Decision {
  const game = state.match?.game ?? findGame(catalogue, state.room.game);
  if (!game) return refuse('no-match');
  const parsed = parse(game.move, move);
  if (!parsed.ok) return parsed;
  if (seat === null) return refuse('watching');
  if (phase !== state.phase) return refuse('moved-on');
  if (!isPlaying(state)) return refuse('no-match');
  if (isTooLong(state.match)) return refuse('match-too-long', { limit: LIMITS.movesPerMatch });
  const refusal = game.refusal(game.view(state.match.state, seat), seat, parsed.value);
  if (state.room.paused && refusal?.code !== 'stale') return refuse('paused');
  return refusal ? fail(refusal) : ok({ type: 'moved', seat, move: parsed.value });
}

export function start({ state, catalogue, nonce }: Facts, newcomer = false): Decision {
  const { room } = state;
  if (isPlaying(state)) return refuse('match-running');
  if (room.history.length >= LIMITS.matchesPerRoom)
    return refuse('too-many-matches', { limit: LIMITS.matchesPerRoom });
  const found = gameOf(catalogue, room.game);
  if (!found.ok) return found;
  const game = found.value;
  const { min, max } = game.seats;
  const seated = room.seats.length;
  if (seated < min) return refuse('too-few-players', { game: game.name, min, missing: min - seated });
  // The room may have been set up under older rules, with other seats and options.
  if (seated > max) return refuse('too-many-players', { game: game.name, max, extra: seated - max });
  const options = optionsStillKnown(game, room.options);
  if (!options.ok) return refuse('options-outdated', { game: game.name });
  const forNewcomer = newcomer && playingPeople(room).length === 1;
  return ok({
    type: 'started',
    rulesVersion: game.version,
    ...(game.edition && { edition: game.edition }),
    options: options.value,
    nextSecret: nonce,
    ...(forNewcomer && { forNewcomer }),
  });
}

/** What a `configure` leaves alone stands, though the game may have been edited or removed since. */
function choiceIn(
  { state: { room }, catalogue }: Facts,
  { game = room.game, options }: CommandOf<'configure'>,
): Result<{ options: unknown; maxSeats: number }> {
  const rules = findGame(catalogue, game);
  if (game === room.game && options === undefined) {
    const kept = rules && optionsStillKnown(rules, room.options);
    return ok({
      options: kept?.ok ? kept.value : room.options,
      maxSeats: rules?.seats.max ?? room.seats.length,
    });
  }
  const choice = chooseGame(catalogue, game, options);
  return choice.ok ? ok({ options: choice.value.options, maxSeats: choice.value.rules.seats.max }) : choice;
}

export function configure(facts: Facts, actor: Member, command: CommandOf<'configure'>): Decision {
  const { state } = facts;
  const { room } = state;
  const { game = room.game, turnSeconds = room.turnSeconds } = command;
  const choice = choiceIn(facts, command);
  if (!choice.ok) return choice;
  if (actor.id !== room.host) return refuse('host-configures');
  const changesGame = command.game !== undefined || command.options !== undefined;
  if (changesGame && isPlaying(state)) return refuse('finish-first');
  const { options, maxSeats } = choice.value;
  const benches = !isPlaying(state) && room.seats.length > maxSeats;
  const hasLongClock =
    command.turnSeconds === undefined ? room.hasLongClock : room.unhurried && isLong(turnSeconds);
  const isSame =
    !hasLongClock === !room.hasLongClock &&
    diff([room.game, room.options, room.turnSeconds], [game, options, turnSeconds]) === undefined;
  // After a match it clears the table, whatever it sets.
  if (isSame && !benches && !state.match?.status.over) return noChange(facts, actor);
  return ok({
    type: 'configured',
    game,
    options,
    turnSeconds,
    ...(hasLongClock && { hasLongClock }),
    maxSeats,
    announces: true,
    ...(benches && { benches }),
  });
}

export function contribute({ state }: Facts, actor: Member, { commitment, bytes }: Entropy): Decision {
  const { seats, next } = state.room;
  if (!seats.includes(actor.id)) return refuse('players-add-luck');
  if (commitment !== next.commitment) return refuse('luck-closed');
  if (next.entropy.some(({ member }) => member === actor.id)) return refuse('luck-added');
  return ok({ type: 'contributed', member: actor.id, bytes });
}

/** That cannot be undone, so a stand-in waits a good while for an owner who is playing in it. */
export function abandon({ state, presence, now }: Facts, actor: Member): Decision {
  if (!isPlaying(state)) return refuse('no-match');
  const { owner, ownerIdle, seats } = state.room;
  const isOwners = actor.id !== owner && !ownerIdle && seats.includes(owner);
  const minutes = Math.ceil((awaySince(presence, owner) + LIMITS.abandonAfterMs - now) / 60_000);
  if (isOwners && minutes > 0)
    return refuse('owner-may-return', { name: memberOf(state.room, owner).name, minutes });
  return ok({ type: 'abandoned' });
}

export const pausing = ({ state, now }: Facts): RoomEvent => ({
  type: 'paused',
  ...(state.timer && { leftMs: timeLeft(state, now) }),
});

export function pause(facts: Facts): Decision {
  if (!isPlaying(facts.state)) return refuse('no-match');
  return facts.state.room.paused ? refuse('already-paused') : ok(pausing(facts));
}

import { fail, LIMITS, type Command, type CommandOf } from '@tableside/protocol';
import { parse } from '@tableside/rules';
import { addBot, cover, issuePass, leave, shuffle, sit } from './decide-seats.ts';
import { chooseGame, forbidden, illegal, type Decision, type Situation } from './decision.ts';
import { findMember, gameOf, isBot, isPlaying, type Member } from './state.ts';

const NO_MATCH = illegal('No match is being played.');

/** Checks in the order that errors are promised: invalid, forbidden, stale, illegal. */
export function decideMove(
  { state, services }: Situation,
  seat: number,
  { phase, move }: Omit<CommandOf<'move'>, 'id' | 'type'>,
): Decision {
  const game = state.match?.game ?? gameOf(services.catalogue, state.table.game);
  const parsed = parse(game.move, move);
  if (!parsed.ok) return parsed;
  if (seat < 0) return forbidden('You are watching, so you cannot move.');
  if (phase !== state.phase) return fail('stale', 'The game has moved on. Look again, then make your move.');
  if (!isPlaying(state)) return NO_MATCH;
  const refusal = game.refusal(game.view(state.match.state, seat), seat, parsed.value);
  if (state.table.paused && refusal?.code !== 'stale') return illegal('The game is paused.');
  return refusal ? { ok: false, error: refusal } : { type: 'moved', seat, move: parsed.value };
}

function start({ state, services }: Situation): Decision {
  if (isPlaying(state)) return illegal('A match is already being played.');
  if (state.table.history.length >= LIMITS.matchesPerRoom)
    return illegal(`This room has held ${LIMITS.matchesPerRoom} matches. Create a new one.`);
  const { name, seats, version, options: schema } = gameOf(services.catalogue, state.table.game);
  const seated = state.table.seats.length;
  if (seated < seats.min)
    return illegal(`${name} needs ${seats.min} players. Invite ${seats.min - seated} more, or add bots.`);
  // The room may have been set up under older rules, with other seats and options.
  if (seated > seats.max)
    return illegal(`${name} now seats ${seats.max}. Take ${seated - seats.max} out of their seats.`);
  const options = parse(schema, state.table.options);
  if (!options.ok) return illegal(`The options of ${name} have changed. Choose them again.`);
  return {
    type: 'started',
    rulesVersion: version,
    options: options.value,
    nextSecret: services.secrets.hex(32),
  };
}

function configure({ state, services }: Situation, actor: Member, command: CommandOf<'configure'>): Decision {
  const { table } = state;
  const { game = table.game, turnSeconds = table.turnSeconds } = command;
  const choice = chooseGame(
    services.catalogue,
    game,
    command.options ?? (game === table.game ? table.options : {}),
  );
  if (!choice.ok) return choice;
  if (actor.id !== table.host) return forbidden('Only the host can change the game.');
  const changesGame = command.game !== undefined || command.options !== undefined;
  if (changesGame && isPlaying(state)) return illegal('Finish or abandon this match first.');
  return {
    type: 'configured',
    ...choice.value,
    turnSeconds,
    maxSeats: gameOf(services.catalogue, game).seats.max,
  };
}

function contribute(
  { state: { table } }: Situation,
  actor: Member,
  { commitment, bytes }: CommandOf<'entropy'>,
): Decision {
  if (!table.seats.includes(actor.id)) return forbidden('Only players add to the luck.');
  if (commitment !== table.next.commitment) return fail('stale', 'That match has already started.');
  if (table.next.entropy.some(({ member }) => member === actor.id))
    return illegal('You have already added your bytes.');
  return { type: 'contributed', member: actor.id, bytes };
}

type AboutMember = CommandOf<'remove' | 'sit' | 'stand' | 'mute' | 'make-host' | 'cover' | 'issue-pass'>;

function decideAbout(situation: Situation, actor: Member, target: Member, command: AboutMember): Decision {
  switch (command.type) {
    case 'remove':
      return leave(situation, target, 'removed');
    case 'stand':
      return leave(situation, target, 'stood');
    case 'sit':
      return sit(situation, actor, target);
    case 'mute':
      return { type: 'muted', member: target.id, muted: command.muted };
    case 'make-host':
      return isBot(target) ? illegal('A bot cannot host.') : { type: 'hosted', member: target.id };
    case 'cover':
      return cover(situation, actor, target);
    case 'issue-pass':
      return issuePass(situation, actor, target, command.pass);
  }
}

/**
 * `self` commands are anyone's to give about themselves, and the host's to give about anyone.
 * `configure` asks for the host itself, once it has found its options well-formed.
 */
const WHO: Record<Command['type'], 'member' | 'self' | 'host'> = {
  move: 'member',
  chat: 'member',
  entropy: 'member',
  return: 'member',
  cover: 'member',
  configure: 'member',
  sit: 'self',
  stand: 'self',
  'issue-pass': 'self',
  start: 'host',
  abandon: 'host',
  pause: 'host',
  resume: 'host',
  'add-bot': 'host',
  remove: 'host',
  shuffle: 'host',
  mute: 'host',
  lock: 'host',
  'make-host': 'host',
};

/** What a well-formed command comes to. It changes nothing. */
export function decide(situation: Situation, actor: Member | undefined, command: Command): Decision {
  const { state } = situation;
  const { table } = state;
  if (command.type === 'move')
    return decideMove(situation, actor ? table.seats.indexOf(actor.id) : -1, command);
  if (!actor) return forbidden('Join the room with a name first.');
  const targetId = ('member' in command ? command.member : undefined) ?? actor.id;
  const needsHost = WHO[command.type] === 'host' || (WHO[command.type] === 'self' && targetId !== actor.id);
  if (needsHost && actor.id !== table.host) return forbidden('Only the host can do that.');

  switch (command.type) {
    case 'chat':
      return actor.muted
        ? forbidden('The host has muted you.')
        : { type: 'said', member: actor.id, text: command.text };
    case 'entropy':
      return contribute(situation, actor, command);
    case 'return':
      return actor.covered ? { type: 'returned', member: actor.id } : illegal('No bot is playing for you.');
    case 'start':
      return start(situation);
    case 'configure':
      return configure(situation, actor, command);
    case 'abandon':
      return isPlaying(state) ? { type: 'abandoned' } : NO_MATCH;
    case 'pause':
      if (!isPlaying(state)) return NO_MATCH;
      return table.paused ? illegal('The game is already paused.') : { type: 'paused' };
    case 'resume':
      return table.paused ? { type: 'resumed' } : illegal('The game is not paused.');
    case 'add-bot':
      return addBot(situation, command);
    case 'shuffle':
      return shuffle(situation);
    case 'lock':
      return { type: 'locked', locked: command.locked };
    default: {
      const target = findMember(table, targetId);
      return target
        ? decideAbout(situation, actor, target, command)
        : fail('not-found', 'That person is not in this room.');
    }
  }
}

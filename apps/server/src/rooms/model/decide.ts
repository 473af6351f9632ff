import { ok, type Command, type CommandOf } from '@tableside/protocol';
import { abandon, configure, contribute, decideMove, pause, start } from './decide-match.ts';
import {
  beginSeason,
  clockFault,
  lock,
  makeHost,
  mute,
  readmit,
  renewInvite,
  setRoom,
} from './decide-room.ts';
import { addBot, answerRequest, issuePass, leave, shuffle, sit } from './decide-seats.ts';
import { cover, here, nudge, resume, standIn, startClock } from './decide-stalls.ts';
import type { Decision, Facts } from './decision.ts';
import { rename, say } from './conduct.ts';
import { refuse } from './refusals.ts';
import { findMember, isFinishing, seatOf, type Member } from './state.ts';

/**
 * `self` commands are anyone's to give about themselves, and the host's to give about anyone.
 * `configure` is the host's too, but is checked for that later, since malformed options are reported first.
 */
const WHO: Record<Command['type'], 'member' | 'self' | 'host'> = {
  move: 'member',
  chat: 'member',
  entropy: 'member',
  'set-name': 'member',
  'set-badge': 'member',
  return: 'member',
  nudge: 'member',
  here: 'member',
  'stand-in': 'member',
  'start-clock': 'member',
  cover: 'member',
  resume: 'member',
  configure: 'member',
  sit: 'self',
  stand: 'self',
  'issue-pass': 'self',
  start: 'host',
  abandon: 'host',
  pause: 'host',
  'add-bot': 'host',
  remove: 'host',
  shuffle: 'host',
  mute: 'host',
  lock: 'host',
  'make-host': 'host',
  'set-room': 'host',
  'renew-invite': 'host',
  'new-season': 'host',
  readmit: 'host',
  'answer-request': 'host',
};

type AboutMember = CommandOf<
  'remove' | 'sit' | 'stand' | 'mute' | 'make-host' | 'nudge' | 'cover' | 'issue-pass'
>;

function decideAbout(facts: Facts, actor: Member, target: Member, command: AboutMember): Decision {
  switch (command.type) {
    case 'remove':
    case 'stand':
      return leave(facts, actor, target, command);
    case 'sit':
      return sit(facts, actor, target);
    case 'mute':
      return mute(facts, actor, target, command.muted);
    case 'make-host':
      return makeHost(facts, actor, target);
    case 'nudge':
      return nudge(facts, actor, target);
    case 'cover':
      return cover(facts, actor, target);
    case 'issue-pass':
      return issuePass(facts, actor, target, command.pass);
  }
}

/** What a well-formed command comes to. It changes nothing. An anonymous spectator is no actor. */
export function decide(facts: Facts, actor: Member | undefined, command: Command): Decision {
  const { state } = facts;
  const { room } = state;
  const takesSeatBack = command.type === 'move' || command.type === 'return';
  if (takesSeatBack && actor?.covered && isFinishing(room)) return refuse('bots-finishing');
  if (command.type === 'move') return decideMove(facts, seatOf(room, actor?.id), command);
  const tooLong = (command.type === 'set-room' || command.type === 'configure') && clockFault(facts, command);
  if (tooLong) return tooLong;
  if (!actor) return refuse('not-a-member');
  const targetId = ('member' in command ? command.member : undefined) ?? actor.id;
  const needsHost = WHO[command.type] === 'host' || (WHO[command.type] === 'self' && targetId !== actor.id);
  if (needsHost && actor.id !== room.host) return refuse('host-only');

  switch (command.type) {
    case 'chat':
      return say(facts, actor, command);
    case 'entropy':
      return contribute(facts, actor, command);
    case 'set-name':
      return rename(facts, actor, command.name);
    case 'set-badge':
      return ok(
        command.badge === (actor.badge ?? null)
          ? null
          : { type: 'badged', member: actor.id, badge: command.badge },
      );
    case 'return':
      return actor.covered ? ok({ type: 'returned', member: actor.id }) : refuse('not-covered');
    case 'start':
      return start(facts, command.newcomer);
    case 'configure':
      return configure(facts, actor, command);
    case 'abandon':
      return abandon(facts, actor);
    case 'pause':
      return pause(facts);
    case 'resume':
      return resume(facts, actor);
    case 'here':
      return here(facts, actor);
    case 'stand-in':
      return standIn(facts, actor);
    case 'start-clock':
      return startClock(facts, actor, command.phase);
    case 'add-bot':
      return addBot(facts, command);
    case 'shuffle':
      return shuffle(facts, actor);
    case 'lock':
      return lock(facts, actor, command.locked);
    case 'set-room':
      return setRoom(facts, actor, command);
    case 'renew-invite':
      return renewInvite(facts);
    case 'new-season':
      return beginSeason(facts, actor);
    case 'readmit':
      return readmit(facts, command.member);
    case 'answer-request':
      return answerRequest(facts, actor, command);
    default: {
      const target = findMember(room, targetId);
      return target ? decideAbout(facts, actor, target, command) : refuse('no-such-member');
    }
  }
}

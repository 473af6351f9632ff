import { diff, ok, type Failure, type TournamentCommand } from '@tableside/protocol';
import { hashOf } from '@tableside/rules';
import { isGood } from '../../identity/passes.ts';
import { admit, answerRequest, rename, withdraw } from './decide-entrants.ts';
import { handToBots, reseat } from './decide-tables.ts';
import type { Decision, Facts } from './decision.ts';
import { withSettings } from './fold.ts';
import { refuse } from './refusals.ts';
import { findEntrant, holderOf, isFinished, type TournamentState } from './state.ts';

type CommandOf<Type> = Extract<TournamentCommand, { type: Type }>;

export function organiserFault(state: TournamentState, tokenHash: string | undefined): Failure | undefined {
  if (state.organisers.some((hash) => hash === tokenHash)) return undefined;
  return refuse(holderOf(state, tokenHash) ? 'organiser-only' : 'tournament-token-needed');
}

function set(
  { state }: Facts,
  { rounds, seating, paused, turnSeconds, approval }: CommandOf<'set'>,
): Decision {
  if (state.ended) return refuse('tournament-over');
  const round = state.tables.length;
  if (rounds !== undefined && rounds < round) return refuse('rounds-begun', { round });
  const settings = { rounds, seating, paused, turnSeconds, approval };
  return ok(diff(state, withSettings(state, settings)) === undefined ? null : { type: 'set', settings });
}

function decideAbout(facts: Facts, command: CommandOf<'admit' | 'withdraw' | 'rename' | 'reseat'>): Decision {
  const entrant = findEntrant(facts.state, command.entrant);
  if (!entrant) return refuse('no-such-entrant');
  switch (command.type) {
    case 'admit':
      return admit(facts, entrant);
    case 'withdraw':
      return withdraw(entrant);
    case 'rename':
      return rename(facts, entrant, command.name);
    case 'reseat':
      return reseat(facts, entrant, command.table);
  }
}

/** What a well-formed command comes to. All are the organiser's, except that an entrant may withdraw. */
export function decide(facts: Facts, tokenHash: string | undefined, command: TournamentCommand): Decision {
  const { state } = facts;
  const sender = holderOf(state, tokenHash);
  if (command.type === 'withdraw' && sender && (command.entrant ?? sender.id) === sender.id)
    return withdraw(sender);
  const fault = organiserFault(state, tokenHash);
  if (fault) return fault;
  switch (command.type) {
    case 'set':
      return set(facts, command);
    case 'announce':
      // The same words again bring the notice back to those who have put it away.
      return ok(command.text === null && !state.notice ? null : { type: 'announced', text: command.text });
    case 'answer-request':
      return answerRequest(facts, command);
    case 'finish-table':
      return handToBots(facts, command.table);
    case 'issue-pass':
      return ok(
        isGood(state.pass, hashOf(command.pass), facts)
          ? null
          : { type: 'pass-issued', passHash: hashOf(command.pass) },
      );
    case 'end':
      return ok(isFinished(state) ? null : { type: 'ended' });
    default:
      return decideAbout(facts, command);
  }
}

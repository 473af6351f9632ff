import { diff, ok, type Failure, type TournamentCommand } from '@tableside/protocol';
import { hashOf } from '@tableside/rules';
import { isGood } from '../../identity/passes.ts';
import { admit, answerRequest, mute, rename, withdraw } from './decide-entrants.ts';
import { handToBots, reseat } from './decide-tables.ts';
import type { Decision, Facts } from './decision.ts';
import { withSettings } from './fold.ts';
import { refuse } from './refusals.ts';
import { recognise } from './season.ts';
import { findEntrant, holderOf, isFinished, isOrganiser, type TournamentState } from './state.ts';

type CommandOf<Type> = Extract<TournamentCommand, { type: Type }>;

export function organiserFault(state: TournamentState, tokenHash: string | undefined): Failure | undefined {
  if (isOrganiser(state, tokenHash)) return undefined;
  return refuse(holderOf(state, tokenHash) ? 'organiser-only' : 'tournament-token-needed');
}

/** Its tables can be talked at for good, so the chat can still be changed once it has ended. */
function set({ state }: Facts, { type, ...settings }: CommandOf<'set'>): Decision {
  const { rounds = state.rounds } = settings;
  const isAboutChat = (settings.chat ?? settings.visitors) !== undefined && rounds === state.rounds;
  if (state.ended && !isAboutChat) return refuse('tournament-over');
  const round = state.tables.length;
  if (rounds < round) return refuse('rounds-begun', { round });
  if (state.next && rounds !== state.rounds) return refuse('has-next');
  return ok(diff(state, withSettings(state, settings)) === undefined ? null : { type, settings });
}

type AboutEntrant = CommandOf<'admit' | 'withdraw' | 'rename' | 'mute' | 'recognise' | 'reseat'>;

function decideAbout(facts: Facts, command: AboutEntrant): Decision {
  const entrant = findEntrant(facts.state, command.entrant);
  const regular = facts.state.season.regulars.find(({ id }) => id === command.entrant);
  if (regular && command.type === 'rename') return rename(facts, regular, command.name);
  if (!entrant) return refuse('no-such-entrant');
  switch (command.type) {
    case 'admit':
      return admit(facts, entrant);
    case 'withdraw':
      return withdraw(entrant);
    case 'rename':
      return rename(facts, entrant, command.name);
    case 'mute':
      return mute(entrant, command.muted);
    case 'recognise':
      return recognise(facts, entrant, command.regular);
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

import type { Seat } from '@tableside/rules/basics';
import type { Cue, Offer, Place } from '@tableside/rules/dragons-gold';
import { listed, plural } from '../../text.ts';
import type { Voice } from '../contract.ts';
import { who, whom } from '../voice.ts';
import { cards, colourName, dragonName, stonesName, targetName, text } from './text.ts';

export function describe(cue: Cue, voice: Voice): string {
  const subject = 'seat' in cue ? who(voice, cue.seat) : '';
  const place = (where: Place): string => (where === 'pile' ? text.thePile : whom(voice, where));
  const undone = (seats: Seat[]): string => (seats.length > 0 ? ' Every agreement was withdrawn.' : '');
  const terms = ({ give, want }: Offer): string => `${stonesName(give)} for ${stonesName(want)}`;
  switch (cue.type) {
    case 'place':
      return `${subject} sent a ${cue.adventurer} to ${dragonName(cue.dragon)}.`;
    case 'wake':
      return `${cue.seat === voice.seat ? 'Your' : `${subject}’s`} resting adventurers woke up.`;
    case 'skip':
      return `${subject} had nobody to send.`;
    case 'slay':
      return `${cue.exhausted ? 'Nobody could place, so' : 'The attack was enough:'} ${dragonName(cue.dragon)} died, leaving ${stonesName(cue.treasure)}.`;
    case 'claim':
      return `${subject} took ${stonesName(cue.stones)}, ${cue.reason === 'alone' ? 'as the only attacker' : 'with the only magician'}.`;
    case 'shift':
      return `${subject} moved ${cue.count} ${colourName(cue.colour)} from ${place(cue.from)} to ${place(cue.to)}.${undone(cue.withdrew)}`;
    case 'propose':
      return `${subject} proposed a split.${undone(cue.withdrew)}`;
    case 'agree':
      return `${subject} agreed.`;
    case 'deal':
      return `Deal! ${cue.shares.flatMap((share, seat) => (Object.keys(share).length > 0 ? `${who(voice, seat)} got ${stonesName(share)}.` : [])).join(' ')}`;
    case 'vanish':
      return `Time ran out: ${stonesName(cue.stones)} vanished.`;
    case 'draw':
      return `${subject} drew ${cue.cards ? listed(cue.cards.map((card) => cards[card].name)) : plural(cue.count, 'card')}.`;
    case 'peek':
      return `${subject} looked into ${cue.victim === voice.seat ? 'your' : `${voice.name(cue.victim)}’s`} hoard.`;
    case 'steal':
      return `${subject} stole ${cue.colour ? `1 ${colourName(cue.colour)}` : 'a stone'} from ${whom(voice, cue.victim)}.`;
    case 'spare':
      return `${subject} stole nothing.`;
    case 'arrive':
      return `A new ${dragonName(cue.dragon)} came, of strength ${cue.strength}.`;
    case 'market-open':
      return 'The market opened.';
    case 'offer':
      return `${who(voice, cue.offer.from)} offered ${whom(voice, cue.offer.to)} ${terms(cue.offer)}.`;
    case 'trade':
      return `${who(voice, cue.offer.from)} traded ${terms(cue.offer)} with ${whom(voice, cue.offer.to)}.`;
    case 'withdraw':
      return `The offer of ${terms(cue.offer)} is off.`;
    case 'done':
      return `${subject} finished trading.`;
    case 'market-close':
      return 'The market closed.';
    case 'card': {
      const target = targetName(cue);
      return `${subject} played ${cards[cue.card].name}${target ? `: ${target}` : ''}.`;
    }
  }
}

import { namesOf, who, type Seat, type Values, type Voice } from '@tableside/kit';
import { scoreOf, type Cue, type Party } from '../rules/index.ts';
import { liveryOf } from './livery.ts';
import { pickValues, t } from './text.ts';

/** The values for a message about one player or several, of whom the reader may be one. */
function group(voice: Voice, seats: Seat[]): Values {
  const others = seats.filter((seat) => seat !== voice.seat);
  const withReader = others.length > 0 ? 'both' : 'you';
  return {
    who: others.length < seats.length ? withReader : 'other',
    names: namesOf(voice, others),
    count: seats.length,
  };
}

const partyValues = (voice: Voice, party: Party & { balloon: number }): Values => ({
  ...group(voice, party.seats),
  ...pickValues(party),
});

export function describe(cue: Cue, voice: Voice): string | undefined {
  switch (cue.type) {
    case 'choose':
      return cue.pick && t('cue.choose', { ...who(voice, cue.seat), ...pickValues(cue.pick) });
    case 'reveal':
      return t('cue.reveal');
    case 'board':
      return t('cue.board', partyValues(voice, cue));
    case 'leave':
      return t('cue.leave', partyValues(voice, cue));
    case 'fly':
      return cue.full
        ? t('cue.full', { letter: liveryOf(cue.balloon).letter })
        : t('cue.fly', { letter: liveryOf(cue.balloon).letter });
    case 'score':
      return t('cue.score', { ...who(voice, cue.seat), points: scoreOf(cue), bonus: cue.bonus });
    case 'arrive':
      return t('cue.arrive', { letter: liveryOf(cue.balloon).letter, lift: cue.lift });
    case 'draw':
      return cue.turn < cue.turns ? t('cue.draw', { turn: cue.turn + 1, turns: cue.turns }) : t('cue.end');
  }
}

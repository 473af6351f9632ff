// What people are waiting for the organiser to answer.
import { isolated } from '@tableside/kit/shell';
import {
  isSameName,
  tableOf,
  type Entrant,
  type Tournament,
  type TournamentCommand,
  type TournamentSeason,
} from '@tableside/protocol';
import { t } from '../../../words/tournament.ts';
import { nameIn, tablesWithBots } from '../sayings.ts';

type Regulars = TournamentSeason['regulars'];

interface Question {
  key: string;
  says: string;
  answers: [label: string, command: TournamentCommand][];
}

const placeQuestion = (
  tournament: Tournament,
  { id: request, entrant }: Tournament['requests'][number],
): Question => ({
  key: request,
  says: t('door.request', { name: isolated(nameIn(tournament, entrant)) }),
  answers: [
    [t('giveBack'), { type: 'answer-request', request, granted: true }],
    [t('refuse'), { type: 'answer-request', request, granted: false }],
  ],
});

function entryQuestions(regulars: Regulars, { id: entrant, name, status, regular }: Entrant): Question[] {
  const before = regulars.find(({ id }) => id === regular);
  const says = before
    ? t('door.returning', { name: isolated(name), before: isolated(before.name) })
    : t('door.waiting', { name: isolated(name) });
  const answers: Question['answers'] = [
    [t('admit'), { type: 'admit', entrant }],
    [t('refuse'), { type: 'withdraw', entrant }],
  ];
  return status === 'waiting' ? [{ key: entrant, says, answers }] : [];
}

function seatQuestions(tournament: Tournament, { id: entrant, name, status }: Entrant): Question[] {
  const [free] = status === 'in' && !tableOf(tournament, entrant) ? tablesWithBots(tournament) : [];
  if (!free) return [];
  const says = `${t('door.late', { name: isolated(name) })} ${t('late.how')}`;
  return [
    {
      key: `${entrant} late`,
      says,
      answers: [[t('seatAt', free), { type: 'reseat', entrant, table: free.room }]],
    },
  ];
}

/** A name alone proves nothing, so a stranger who has a regular's name gets their points only if the organiser says so. */
function seasonQuestions({ entrants }: Tournament, regulars: Regulars, newcomer: Entrant): Question[] {
  const { id: entrant, name, status } = newcomer;
  const namesake = regulars.find(
    (regular) => isSameName(regular.name, name) && entrants.every((each) => each.regular !== regular.id),
  );
  if (!namesake || status !== 'in' || newcomer.regular !== undefined) return [];
  const answers: Question['answers'] = [
    [t('door.same'), { type: 'recognise', entrant, regular: namesake.id }],
    [t('door.new'), { type: 'recognise', entrant, regular: null }],
  ];
  return [{ key: `${entrant} regular`, says: t('door.regular', { name: isolated(name) }), answers }];
}

export function questionsAt(tournament: Tournament, regulars: Regulars): Question[] {
  const { status, requests, entrants } = tournament;
  const ofSeason = entrants.flatMap((entrant) => seasonQuestions(tournament, regulars, entrant));
  if (status === 'finished') return tournament.next ? [] : ofSeason;
  return [
    ...requests.map((request) => placeQuestion(tournament, request)),
    ...entrants.flatMap((entrant) => [
      ...entryQuestions(regulars, entrant),
      ...seatQuestions(tournament, entrant),
    ]),
    ...ofSeason,
  ];
}

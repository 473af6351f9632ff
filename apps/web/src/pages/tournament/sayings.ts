// What a tournament's pages say of how things stand.
import { listed } from '@tableside/kit';
import { isolated } from '@tableside/kit/shell';
import {
  hasPlayed,
  isOpen,
  rankEntrants,
  tableOf,
  type TableWait,
  type Tournament,
  type TournamentRole,
  type TournamentTable,
} from '@tableside/protocol';
import { t } from '../../words/tournament.ts';

export const latestOf = ({ tables }: Tournament): TournamentTable[] => tables.at(-1) ?? [];

export const isMidRound = (tournament: Tournament): boolean => latestOf(tournament).some(isOpen);

export const hasResults = ({ tables }: Tournament): boolean => tables.flat().some(({ result }) => result);

export const nameIn = ({ entrants }: Tournament, id: string | null): string =>
  entrants.find((entrant) => entrant.id === id)?.name ?? '';

export const namesIn = (tournament: Tournament, ids: string[]): string =>
  listed(ids.map((id) => isolated(nameIn(tournament, id))));

/** The tables at which a latecomer could take over from a bot, each with its number. */
export function tablesWithBots(tournament: Tournament): { room: string; number: number }[] {
  const isBot = (id: string | null): boolean =>
    !tournament.entrants.some((entrant) => entrant.id === id && entrant.status === 'in');
  return latestOf(tournament).flatMap(({ room, players, status }, index) =>
    status === 'playing' && players.some(isBot) ? [{ room, number: index + 1 }] : [],
  );
}

export function tableSays(
  tournament: Tournament,
  { status }: TournamentTable,
  wait: TableWait | undefined,
): string {
  if (status !== 'playing') return t(`table.${status}`);
  if (tournament.paused) return t('table.paused');
  if (wait?.slow && wait.awaited.length > 0)
    return t('table.waits', { names: namesIn(tournament, wait.awaited) });
  return wait?.away.length ? t('table.away', { names: namesIn(tournament, wait.away) }) : t('table.playing');
}

function ownHeadline(tournament: Tournament, id: string): string | undefined {
  const { entrants, status, tables, rounds } = tournament;
  const own = entrants.find((entrant) => entrant.id === id);
  if (status === 'finished') {
    const placed = rankEntrants(tournament).filter(hasPlayed);
    const rank = placed.find(({ entrant }) => entrant === id)?.rank;
    return rank ? t('says.place', { rank, count: placed.length }) : undefined;
  }
  if (own && own.status !== 'in') return t(`says.${own.status}`);
  if (status === 'lobby') return t('says.in', { name: isolated(own?.name ?? '') });
  const table = tableOf(tournament, id);
  if (table || !isMidRound(tournament)) return undefined;
  return tables.length < rounds ? t('says.late', { round: tables.length }) : t('says.lateLast');
}

/** The one line at the top of the page. */
export function headline(
  tournament: Tournament,
  { entrant, asking }: TournamentRole,
  isOrganiser: boolean,
): string {
  const { status, entrants, tables, rounds, paused } = tournament;
  const isDeserted = entrants.length > 0 && entrants.every((each) => each.status !== 'in');
  if (isOrganiser && isDeserted && status !== 'finished' && !isMidRound(tournament))
    return t('says.nobodyIn');
  if (isOrganiser && status === 'lobby')
    return t('says.gather', { count: entrants.filter((each) => each.status === 'in').length });
  const own = entrant ? ownHeadline(tournament, entrant) : undefined;
  if (own) return own;
  if (asking) return t('says.asking');
  if (status === 'lobby') return t(tournament.friendlyNames ? 'says.visitorGiven' : 'says.visitor');
  if (status === 'finished') return t(hasResults(tournament) ? 'says.over' : 'says.noResults');
  const progress = { round: tables.length, rounds, open: latestOf(tournament).filter(isOpen).length };
  if (progress.open === 0 && paused) return t('says.nextPaused', progress);
  if (progress.open === 0) return t(isOrganiser ? 'says.ready' : 'says.between', progress);
  return paused ? t('says.paused') : t('says.playing', progress);
}

// Someone who has lost their token asks for their place back, with a new token that counts once the request is granted.
import { ok, type Failure, type Result } from '@tableside/protocol';
import { holderAmong, type Holder } from './holders.ts';
import { refuse } from './refusals.ts';

export interface PendingRequest {
  /** The id of the member or the entrant whose place it asks for. */
  member: string;
  tokenHash: string;
}

export const requestIdOf = ({ tokenHash }: Pick<PendingRequest, 'tokenHash'>): string =>
  tokenHash.slice(0, 12);

export const withoutRequest = (requests: PendingRequest[], member: string | undefined): PendingRequest[] =>
  requests.filter((request) => request.member !== member);

/** A place has one request at a time, which is the latest. */
export const withRequest = (
  requests: PendingRequest[],
  member: string,
  tokenHash: string,
): PendingRequest[] => [...withoutRequest(requests, member), { member, tokenHash }];

/** The hash of the token that would have this place. */
export const askerFor = (requests: PendingRequest[], member: string): string | undefined =>
  requests.find((request) => request.member === member)?.tokenHash;

/** Whether this token has asked before: it is still waiting, or has been given the place. */
export const hasAsked = (requests: PendingRequest[], holders: Holder[], tokenHash: string): boolean =>
  holderAmong([...holders, ...requests], tokenHash) !== undefined;

/** Whose place an answer is about. A request can always be turned down, and granted only if `absenceFault` allows. */
export function placeAnswered(
  requests: PendingRequest[],
  { request, granted }: { request: string; granted: boolean },
  absenceFault: (member: string) => Failure | undefined,
): Result<string> {
  const member = requests.find((each) => requestIdOf(each) === request)?.member;
  if (member === undefined) return refuse('no-such-request');
  return (granted ? absenceFault(member) : undefined) ?? ok(member);
}

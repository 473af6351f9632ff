// The addresses of pages, and how to find one in what a person opened or pasted.
import { CODE_ALPHABET, CODE_GAP, CODE_LENGTH, readCode } from './room-code.ts';

export type PageAddress =
  | { page: 'home' | 'verify' | 'admin' | 'device' | 'install' | 'no-room' | 'nowhere' }
  | { page: 'room' | 'tv' | 'tournament' | 'wall'; code: string }
  | { page: 'learn'; game: string }
  | { page: 'replay'; code: string; match: number };

const ALONE = String.raw`(?![\p{Script=Latin}\d])`;
const HALF = `[${CODE_ALPHABET}]{${CODE_LENGTH / 2}}`;
/** A code, whole or in the two halves that the lobby shows. */
const CODE_IN_TEXT = new RegExp(
  String.raw`(?<![\p{Script=Latin}\d])${HALF}[${CODE_GAP}]?${HALF}${ALONE}`,
  'iu',
);
/** Every one, where they overlap too. */
const CODES_IN_TEXT = new RegExp(`(?=(${CODE_IN_TEXT.source}))`, 'giu');
const CODE_AT_START = new RegExp(`^${CODE_IN_TEXT.source}`, 'iu');

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** The page at a path below the server's base. Whatever a sentence left on the end of a link is ignored. */
export function readPath(path: string): PageAddress {
  const [section = '', typed = '', ...rest] = decoded(path).normalize('NFKC').split('/').filter(Boolean);
  if (/^(index\.html|\p{P}*)$/u.test(section)) return { page: 'home' };
  if (/^verify\p{P}*$/u.test(section)) return { page: 'verify' };
  if (section === 'admin' || section === 'device' || section === 'install') return { page: section };
  if (section === 'learn') return { page: section, game: typed.toLowerCase().replace(/\p{P}+$/u, '') };
  if (!/^[rt]$/i.test(section)) return { page: 'nowhere' };
  const code = readCode(typed) ?? readCode(CODE_AT_START.exec(typed)?.[0] ?? '');
  if (!code) return { page: 'no-room' };
  const ending = rest.join('/');
  if (section.toLowerCase() === 't') return { page: /^wall\b/i.test(ending) ? 'wall' : 'tournament', code };
  const match = /^matches\/(\d+)/.exec(ending)?.[1];
  if (match) return { page: 'replay', code, match: Number(match) };
  return { page: /^tv\b/i.test(ending) ? 'tv' : 'room', code };
}

/** How many signs there are that half of a code is really a word beside it: "Try", "why", "thx". */
const doubtOf = (code: string): number =>
  Number(/[a-z]/.test(code) && /[A-Z]/.test(code)) + Number(/\b([a-z]{2}y|thx|hmm)\b/i.test(code));

/** The rooms or tournaments that a message may name, by a link or a code. The likeliest is first. */
export function findCodes(message: string): string[] {
  const text = message.normalize('NFKC');
  const link = /\/[rt]\/.*/i.exec(text)?.[0];
  const address = link && readPath(link);
  if (address && 'code' in address) return [address.code];
  const found = [...text.matchAll(CODES_IN_TEXT)].map(([, code = '']) => code);
  const likeliest = [text, ...found.sort((a, b) => doubtOf(a) - doubtOf(b))];
  return [...new Set(likeliest.flatMap((code) => readCode(code) ?? []))];
}

/** The one-time pass in a seat link. It travels in the fragment, which no server or proxy ever logs. */
export const findPass = (link: string): string | undefined => /#pass=(\w+)/.exec(link)?.[1];

export const inviteFragment = (invite: string | null | undefined): string =>
  invite ? `#invite=${invite}` : '';

/** The invitation to a private room, which travels in the same way. */
export const findInvite = (link: string): string | undefined =>
  /#invite=([0-9a-f]{32})/i.exec(link)?.[1]?.toLowerCase();

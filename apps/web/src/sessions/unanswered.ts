import type { Problem } from '@tableside/protocol';

/** The request may have been carried out all the same, and only its answer lost. */
export const isUnanswered = (problem: Problem | undefined): boolean => problem?.reason === 'unreachable';

/** The values for a message about a difference from the average: `{lean, select, above {…} below {…} other {…}}` */
export function lean(amount: number): { lean: 'above' | 'below' | 'even'; size: number } {
  const size = Math.round(Math.abs(amount));
  if (size === 0) return { lean: 'even', size };
  return { lean: amount > 0 ? 'above' : 'below', size };
}

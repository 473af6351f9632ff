import { range } from '@tableside/rules';

/** A closed outline around the origin, with a corner at the top. Radii are used in turn, so two make a star. */
export function polygon(corners: number, radii: number[], turn = 0): string {
  const points = range(corners).map((corner) => {
    const angle = ((corner + turn) / corners) * 2 * Math.PI;
    const radius = radii[corner % radii.length] ?? 0;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join('L')}Z`;
}

export const circle = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

export const seatColour = (seat: number): string => `var(--seat-${seat})`;

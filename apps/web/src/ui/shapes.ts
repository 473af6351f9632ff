import { range } from '@tableside/rules/basics';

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

/** Each seat has a shape as well as a colour. They fit a box from -12 to 12. */
export const SEAT_SHAPES = [
  circle(10),
  polygon(4, [12.6], 0.5),
  'M0 -10.5L11 9.5H-11Z',
  polygon(4, [11.2]),
  polygon(10, [11.6, 6.4]),
  'M0 10.5L-9.4 0.5A5.7 5.7 0 0 1 0 -6.5A5.7 5.7 0 0 1 9.4 0.5Z',
];

export const seatColour = (seat: number): string => `var(--seat-${seat})`;

import type { AdminRoom } from '@tableside/protocol';

/** Each tournament's tables follow it, in the order that they were played. */
export function withTablesGrouped(rooms: AdminRoom[]): AdminRoom[] {
  const rankOf = ({ tableOf, table }: AdminRoom): number[] => [
    tableOf ? 1 : 0,
    table?.round ?? 0,
    table?.number ?? 0,
  ];
  return rooms.toSorted((a, b) => {
    const differences = rankOf(a).map((rank, index) => rank - (rankOf(b)[index] ?? 0));
    return (a.tableOf ?? a.code).localeCompare(b.tableOf ?? b.code) || (differences.find(Boolean) ?? 0);
  });
}

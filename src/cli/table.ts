/** Lines up rows of cells in columns. A column of numbers or times is aligned to the right. */
export function formatTable(
  heading: readonly string[],
  rows: readonly (readonly string[])[],
): string {
  const columns = heading.map((title, i) => {
    const cells = rows.map((row) => row[i]);
    return {
      width: Math.max(title.length, ...cells.map((cell) => cell.length)),
      numeric: cells.some((cell) => /^[+-]?\d/.test(cell)),
    };
  });
  const pad = (cell: string, i: number): string =>
    columns[i].numeric ? cell.padStart(columns[i].width) : cell.padEnd(columns[i].width);
  return [heading, ...rows].map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

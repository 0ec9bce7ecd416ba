import { formatTable } from '../../src/cli/table';

export const atMost = (most) => ({ text: `at most ${most}`, holds: (value) => value <= most });
export const atLeast = (least) => ({ text: `at least ${least}`, holds: (value) => value >= least });
export const within = (least, most) => ({
  text: `${least} to ${most}`,
  holds: (value) => value >= least && value <= most,
});

export const percentile = (values, percent) =>
  values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1];

/** Prints rows of `[name, value, target]`, and returns whether all hold. A row may have no target. */
export function judge(title, rows, decimals) {
  const cells = rows.map(([name, value, target]) => [
    name,
    value.toFixed(decimals),
    ...(target ? [target.text, target.holds(value) ? 'holds' : 'MISSED'] : ['', '']),
  ]);
  console.log(formatTable([title, 'Measured', 'Target', ''], cells));
  return rows.every(([, value, target]) => target?.holds(value) ?? true);
}

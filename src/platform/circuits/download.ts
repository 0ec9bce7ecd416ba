import type { CircuitFile } from '../../circuit/file';
import { downloadFile } from '../files';

/** One point a line, as a designer would want to edit it. */
function writeCircuit({ points, ...settings }: CircuitFile): string {
  const head = JSON.stringify(settings, null, 2).slice(0, -'\n}'.length);
  const rows = points.map((point) => `    ${JSON.stringify(point)}`).join(',\n');
  return `${head},\n  "points": [\n${rows}\n  ]\n}\n`;
}

export function downloadCircuit(file: CircuitFile): void {
  const words = file.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['circuit'];
  downloadFile(`${words.join('-')}.json`, writeCircuit(file));
}

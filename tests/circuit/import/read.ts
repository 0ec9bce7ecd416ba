// Apart from the routes, since the browser tests write those too and cannot load the catalogue.

import { importCircuit } from '../../../src/circuit/import';
import { preview } from '../../../src/circuit/import/adjust';
import { layRoad } from '../../../src/circuit/road';
import { summarise } from '../../../src/circuit/summary';
import { say } from '../../../src/text';
import { bytesOf } from './routes';

function described({ file, repairs, label, doubt }) {
  const { x, y, curvature } = layRoad(file.points);
  const line = Array.from(x, (_, i) => [x[i], y[i]]);
  const said = {
    repairs: repairs.map(say).join(' '),
    label: say(label),
    doubt: doubt && say(doubt),
  };
  return { ...summarise(file), file, line, curvature, ...said };
}

/** The likeliest lap, with its summary's fields, its centre line, its repairs as one text, and every lap. */
export function read(content, fileName = 'route') {
  const imported = importCircuit(bytesOf(content), fileName);
  const loops = [imported, ...imported.others].map(described);
  return { ...loops[0], loops };
}

export const bridgesOf = ({ file }) =>
  preview(file).works.find(({ key }) => key === 'import.bridges')?.values.count ?? 0;

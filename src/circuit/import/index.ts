import { decodeText } from '../decode-text';
import { parseCircuitFile } from '../file';
import { parseJson } from '../schema';
import { checkFileSize, type Draft } from './draft';

export function importCircuit(bytes: Uint8Array, fileName: string): Draft {
  checkFileSize(bytes.length);
  return { file: parseCircuitFile(parseJson(fileName, decodeText(bytes))), repairs: [] };
}

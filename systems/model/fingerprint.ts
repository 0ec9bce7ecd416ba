/** Eight hex digits of FNV-1a over the bits of every number. All NaNs count as one value. */
export function fingerprint(lists: Iterable<ArrayLike<number>>): string {
  const bytes = new DataView(new ArrayBuffer(8));
  let hash = 0x811c9dc5;
  const add = (value: number): void => {
    // Engines are free to choose a NaN's bits.
    bytes.setFloat64(0, Number.isNaN(value) ? Number.MIN_VALUE : value);
    for (let i = 0; i < 8; i++) hash = Math.imul(hash ^ bytes.getUint8(i), 0x01000193);
  };
  for (const list of lists) {
    add(list.length);
    for (let i = 0; i < list.length; i++) add(list[i]);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

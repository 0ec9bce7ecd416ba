export const MAX_CARS = 20;

/** Entity ids count from 1, and cars are a world's only entities. */
export const STORE_SIZE = MAX_CARS + 1;

/** One number per car. */
export const numbers = (): Float64Array => new Float64Array(STORE_SIZE);

/** One flag (0 or 1) or small enumeration per car. */
export const flags = (): Uint8Array => new Uint8Array(STORE_SIZE);

/** One list per car. A list is replaced and never changed, so that a saved race can share it. */
export const lists = (): (readonly number[])[] => new Array<readonly number[]>(STORE_SIZE).fill([]);

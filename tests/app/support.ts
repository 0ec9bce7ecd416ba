import { vi } from 'vitest';

/** A part whose every method does nothing, and notes its calls. */
export const deaf = () => new Proxy({}, { get: (it, name) => (it[name] ??= vi.fn()) });

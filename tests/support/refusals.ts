import { expect } from 'vitest';
import { BadInput } from '../../src/formats/bad-input';
import { say } from '../../src/text';

function thrownBy(subject) {
  if (typeof subject !== 'function') return subject;
  try {
    subject();
  } catch (error) {
    return error;
  }
}

expect.extend({
  /** As `toThrow`, for a BadInput and the English that it becomes. It follows `rejects` too. */
  toRefuse(subject, expected) {
    const error = thrownBy(subject);
    const said = error instanceof BadInput ? say(error.fact) : null;
    const matches = expected instanceof RegExp ? expected.test(said) : said?.includes(expected);
    return {
      pass: said !== null && matches,
      message: () => `expected a refusal that says ${expected}, and got: ${said ?? error}`,
    };
  },
});

import { BadInput } from '../../formats/bad-input';

/** The result of `work`, or its refusal, for a caller who has something else to try. */
export function attempt<Result>(work: () => Result): Result | BadInput {
  try {
    return work();
  } catch (error) {
    if (error instanceof BadInput) return error;
    throw error;
  }
}

/** A fault in something that a person supplied. Its message is one line, fit to show them. */
export class BadInput extends Error {
  override readonly name = 'BadInput';
}

import { message, type Message } from './message';

/** A fault in something that a person supplied. Its `fact` becomes one line, fit to show them. */
export class BadInput extends Error {
  override readonly name = 'BadInput';
  readonly fact: Message;

  constructor(given: Message | string) {
    const fact = typeof given === 'string' ? message('plain', { text: given }) : given;
    super(JSON.stringify(fact));
    this.fact = fact;
  }
}

/** A text in web storage. Where storage is blocked, it lasts as long as the page. */
export class Remembered {
  private text: string | null = null;

  constructor(
    private readonly storage: 'localStorage' | 'sessionStorage',
    private readonly key: string,
  ) {}

  get value(): string | null {
    try {
      return this.text ?? window[this.storage].getItem(this.key);
    } catch {
      return null;
    }
  }

  set value(text: string | null) {
    this.text = text;
    try {
      if (text === null) window[this.storage].removeItem(this.key);
      else window[this.storage].setItem(this.key, text);
    } catch {
      // A name or a seat is no great loss.
    }
  }
}

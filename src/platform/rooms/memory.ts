/** A text in the tab's storage. Where storage is blocked, it lasts as long as the page. */
export class Remembered {
  private text: string | null = null;

  constructor(private readonly key: string) {}

  get value(): string | null {
    try {
      return this.text ?? sessionStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  set value(text: string | null) {
    this.text = text;
    try {
      if (text === null) sessionStorage.removeItem(this.key);
      else sessionStorage.setItem(this.key, text);
    } catch {
      // A reload then takes a new seat.
    }
  }
}

// The published types would bring Node's globals into code that must compile without them.
declare module 'papaparse/papaparse.min.js' {
  interface Step {
    data: string[];
    errors: { code: string }[];
  }
  const papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string; step(result: Step): void },
    ): void;
  };
  export default papa;
}

/** What the two modules that have the rules share. */

/** Every square, row by row from a1 to h8. */
export const SQUARES: readonly string[] = [..."12345678"].flatMap((row) =>
  [..."abcdefgh"].map((column) => column + row),
);

/** The module comes inside a script, so that there is nothing to fetch or to wait for. */
export const fromHex = (text: string) =>
  new Uint8Array(text.length / 2).map((_, at) => Number.parseInt(text.substr(2 * at, 2), 16));

/** Node would otherwise print a game as its address in the module's memory. */
export function printAsTranscript(prototype: { transcript: string }): void {
  Object.defineProperty(prototype, Symbol.for("nodejs.util.inspect.custom"), {
    value(this: typeof prototype) {
      return `Game("${this.transcript}")`;
    },
  });
}

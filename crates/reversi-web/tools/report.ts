export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Prints a figure beside its target, and fails the run if it misses it. */
export function report(name: string, figure: string, met: boolean, target: string): void {
  console.log(`${name.padEnd(28)}${figure.padEnd(44)}${met ? "meets" : "MISSES"} ${target}`);
  if (!met) process.exitCode = 1;
}

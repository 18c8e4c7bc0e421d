/** What went wrong. Every error that this package throws has one of these as its `code`. */
export type ErrorCode =
  "bad_argument" | "illegal_move" | "refused" | "storage" | "closed" | "worker";

export const coded = <Kind extends Error>(code: ErrorCode, error: Kind) =>
  Object.assign(error, { code });

export const badType = (message: string) => coded("bad_argument", new TypeError(message));

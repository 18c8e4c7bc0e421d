export type { Choice, Level } from "./arguments.js";
export { Engine } from "./engine.js";
export type { ErrorCode } from "./errors.js";
export type { EngineOptions, Limits, PuzzleOptions, ReviewOptions } from "./questions.js";
export type * from "./results.js";
export { Clock, type Color, Game, type Goal, SQUARES } from "./rules.js";

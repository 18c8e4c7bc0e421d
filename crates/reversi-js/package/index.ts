export { Engine } from "./engine.js";
export type { Choice, EngineOptions, Level, Limits, Report, ScoredMove } from "./questions.js";
export { Clock, type Color, Game, type Goal, SQUARES } from "./rules.js";

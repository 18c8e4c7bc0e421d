import type { ErrorCode } from "./errors.js";
import type { EngineOptions } from "./questions.js";

export type ToThread =
  | { wasm: string; options: EngineOptions }
  | { id: number; question: string }
  | { id: number; abort: true };

export type FromThread =
  | { id: number; answer: string | undefined; isLast: boolean }
  | { id: number; failure: string; code: ErrorCode };

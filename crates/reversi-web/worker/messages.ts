import type { Job, Reply } from "../generated/engine.js";

/** First the packed module; then each job, which replaces the one before. */
export type ToWorker = { wasm: string } | { job: Job | undefined };

export type FromWorker = { reply: Reply } | { failure: string };

/** First the packed module; then each job, which replaces the one before. */
export type ToWorker = { wasm: string } | { job: string | undefined };

export type FromWorker = { reply: string } | { failure: string };

import { Worker } from "node:worker_threads";
import script from "./generated/thread.js";
import type { StartThread } from "./link.js";

const LISTEN = `const { parentPort } = require("node:worker_threads");
parentPort.on("message", thread.serve((it) => parentPort.postMessage(it)));`;

export const start: StartThread = (hear, fail) => {
  // The options that this process was started with, such as --input-type, may not suit a worker.
  const worker = new Worker(script + LISTEN, { eval: true, execArgv: [] });
  worker.on("message", hear).on("error", (error) => fail(String(error)));
  return {
    post: (message) => worker.postMessage(message),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => worker.terminate(),
  };
};

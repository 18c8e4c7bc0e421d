/** The engine in a worker thread of Node's. */

import type { EngineOptions } from "./questions.js";
import { RemoteEngine } from "./remote-engine.js";
import { start } from "./start-node.js";

/** Like `Engine`, except that each call gives a promise and takes an `AbortSignal`. */
export class WorkerEngine extends RemoteEngine {
  constructor(options: EngineOptions = {}) {
    super(start, options);
  }
}

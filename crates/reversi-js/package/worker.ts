/** The engine in a web worker, so that the page stays responsive. */

import type { EngineOptions } from "./questions.js";
import { RemoteEngine } from "./remote-engine.js";
import { start } from "./start-browser.js";

/** Like `Engine`, except that each call gives a promise and takes an `AbortSignal`. */
export class WorkerEngine extends RemoteEngine {
  constructor(options: EngineOptions = {}) {
    super(start, options);
  }
}

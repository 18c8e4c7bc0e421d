/** The whole app with no screen, with its engine in a worker thread of Node's. */

import { Screenless, type StudyOptions } from "./screenless.js";
import { start } from "./start-node.js";

export type * from "./generated/study.js";
export type { StudyOptions };

/** Draw its `view`, and send it commands. The computer replies by itself. */
export class Study extends Screenless {
  constructor(options: StudyOptions = {}) {
    super(start, options);
  }
}

/** The whole app with no screen, with its engine in a web worker. */

import { Screenless, type StudyOptions } from "./screenless.js";
import { start } from "./start-browser.js";

export type * from "./generated/study.js";
export type { StudyOptions };

/** Draw its `view`, and send it commands. The computer replies by itself. */
export class Study extends Screenless {
  constructor(options: StudyOptions = {}) {
    super(start, options);
  }
}

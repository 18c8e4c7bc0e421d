/// <reference lib="esnext.disposable" preserve="true" />
/** The rules alone. This loads none of the engine's weights. */

import { fromHex, printAsTranscript } from "./common.js";
import { Game, initSync } from "./generated/rules.js";
import wasm from "./generated/rules-wasm.js";

initSync({ module: fromHex(wasm) });
printAsTranscript(Game.prototype);

export { SQUARES } from "./common.js";
export { Clock, type Color, Game, type Goal } from "./generated/rules.js";

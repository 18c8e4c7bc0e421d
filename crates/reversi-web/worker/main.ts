/** The engine's thread. It thinks in slices, so that a new job can interrupt an old one. */

import { initSync, Thinker } from "../generated/engine.js";
import { fromBase64 } from "./base64.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

const send = (message: FromWorker) => postMessage(message);
const fail = (error: unknown) => send({ failure: String(error) });

// A message to oneself lets others in between, and unlike a timer is never slowed down.
const slices = new MessageChannel();
let sliceIsDue = false;
let ready: Promise<Thinker> | undefined;

function scheduleSlice(): void {
  if (!sliceIsDue) slices.port2.postMessage(undefined);
  sliceIsDue = true;
}

function think(thinker: Thinker): void {
  sliceIsDue = false;
  const reply = thinker.think();
  if (reply) send({ reply });
  if (thinker.isBusy()) scheduleSlice();
}

async function start(wasm: string): Promise<Thinker> {
  // Not through a Blob, which Safari may refuse to read in the worker of a page from a file.
  const unpacked = new Response(fromBase64(wasm)).body?.pipeThrough(
    new DecompressionStream("gzip"),
  );
  initSync({ module: await new Response(unpacked).arrayBuffer() });
  return new Thinker();
}

slices.port1.onmessage = () => ready?.then(think).catch(fail);

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("wasm" in data) {
    ready = start(data.wasm);
    ready.catch(fail);
  } else {
    ready?.then((thinker) => thinker.assign(data.job)).then(scheduleSlice, fail);
  }
};

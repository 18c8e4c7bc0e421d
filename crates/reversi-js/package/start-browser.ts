import script from "./generated/thread.js";
import type { StartThread } from "./link.js";

const LISTEN =
  "const hear = thread.serve((it) => postMessage(it)); onmessage = (it) => hear(it.data);";

let url: string | undefined;

export const start: StartThread = (hear, fail) => {
  url ??= URL.createObjectURL(new Blob([script, LISTEN], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => fail(message ?? "the engine's worker cannot start");
  return {
    post: (message) => worker.postMessage(message),
    setBusy: () => {},
    end: () => worker.terminate(),
  };
};

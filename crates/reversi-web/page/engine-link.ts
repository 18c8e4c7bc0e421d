import type { FromWorker, ToWorker } from "../worker/messages.ts";
import { byId, documentParsed } from "./dom.ts";
import { t } from "./language.ts";

/** The engine's worker, which starts once the page has arrived whole. */
export class EngineLink {
  readonly #worker: Promise<Worker>;
  #job: string | undefined;

  constructor(hear: (reply: string) => void, fail: (reason: string) => void) {
    this.#worker = documentParsed.then(() => {
      const source = new Blob([byId("engine-worker").textContent], { type: "text/javascript" });
      const worker = new Worker(URL.createObjectURL(source));
      worker.onerror = (event) => fail(event.message ?? t("ui-the-browser-refused-to-start"));
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
        "failure" in data ? fail(data.failure) : hear(data.reply);
      const packed = byId("engine-wasm");
      worker.postMessage({ wasm: packed.textContent } satisfies ToWorker);
      packed.remove();
      return worker;
    });
    this.#worker.catch(() => fail(t("ui-it-is-missing-from-this")));
  }

  /** Has the engine work on `job`, or on nothing, unless it does so already. */
  assign(job: string | undefined): void {
    if (job === this.#job) return;
    this.#job = job;
    this.#worker.then(
      (worker) => worker.postMessage({ job } satisfies ToWorker),
      () => {},
    );
  }
}

/** The near side of the engine's thread. */

import { coded } from "./errors.js";
import type { FromThread, ToThread } from "./messages.js";
import type { EngineOptions } from "./questions.js";
import { Recent } from "./recent.js";

export interface Abortable {
  /** Stops the search. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** A worker, of a browser's or of Node's. */
export interface Thread {
  post(message: ToThread): void;
  /** Says whether an answer is awaited, which is when the worker should keep a process alive. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

export type StartThread = (
  hear: (message: FromThread) => void,
  fail: (reason: string) => void,
) => Thread;

interface Awaited {
  hear(answer: string): void;
  resolve(): void;
  reject(reason: unknown): void;
}

const idle = new Recent();

/** The thread starts when it is first needed, and again if it was ended for lying idle. */
export class Link {
  readonly #start: StartThread;
  readonly #options: EngineOptions;
  readonly #awaited = new Map<number, Awaited>();
  #thread: Thread | undefined;
  #asked = 0;
  #ended: Error | undefined;

  constructor(start: StartThread, options: EngineOptions) {
    [this.#start, this.#options] = [start, options];
  }

  /** Settles when the question has had its last answer. */
  async ask(
    question: string,
    signal: AbortSignal | undefined,
    hear: Awaited["hear"],
  ): Promise<void> {
    // It is fetched here and handed over, since a worker cannot find it under every bundler.
    const { default: wasm } = await import("./generated/engine-wasm.js");
    signal?.throwIfAborted();
    if (this.#ended) throw this.#ended;
    const [thread, id] = [this.#thread ?? this.#startThread(wasm), this.#asked++];
    const abort = () => {
      thread.post({ id, abort: true });
      this.#awaited.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    idle.remove(this.#release);
    thread.setBusy(true);
    try {
      await new Promise<void>((resolve, reject) => {
        this.#awaited.set(id, { hear, resolve, reject });
        thread.post({ id, question });
      });
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#awaited.delete(id);
      thread.setBusy(this.#awaited.size > 0);
      if (this.#awaited.size === 0) idle.add(this.#release);
    }
  }

  close(reason: Error = coded("closed", new Error("the engine is closed"))): void {
    this.#ended ??= reason;
    this.#release();
    for (const { reject } of this.#awaited.values()) reject(reason);
  }

  readonly #release = () => {
    this.#thread?.end();
    this.#thread = undefined;
  };

  #startThread(wasm: string): Thread {
    this.#thread = this.#start(
      (message) => this.#hear(message),
      (reason) => this.close(coded("worker", new Error(reason))),
    );
    this.#thread.post({ wasm, options: this.#options });
    return this.#thread;
  }

  #hear(message: FromThread): void {
    const awaited = this.#awaited.get(message.id);
    if ("failure" in message) {
      awaited?.reject(coded(message.code, new Error(message.failure)));
    } else {
      if (message.isLast) awaited?.resolve();
      if (message.answer !== undefined) awaited?.hear(message.answer);
    }
  }
}

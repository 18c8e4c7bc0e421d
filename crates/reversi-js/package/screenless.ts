/// <reference lib="esnext.disposable" preserve="true" />

import { checkKeys, seedOf } from "./arguments.js";
import { fromBase64 } from "./base64.js";
import { coded } from "./errors.js";
import { App, type Command, initSync, type Request, type View } from "./generated/study.js";
import wasm from "./generated/study-wasm.js";
import { Link, type StartThread } from "./link.js";

export interface StudyOptions {
  /** Where to save every change, such as `localStorage`. Without it, nothing is saved. */
  storage?: Pick<Storage, "getItem" | "setItem">;
  /** What its keys there begin with. The default is `reversi-rs`. */
  name?: string;
}

/** These change nothing that is drawn. */
const QUESTIONS = ["view", "warning", "warnings", "export", "drills", "history_rows", "study_rows"];

let isLoaded = false;

export class Screenless {
  readonly #link: Link;
  readonly #watchers = new Set<(view: View) => void>();
  #app: App | undefined;
  #job: { text: string; abort: AbortController; done: Promise<void> } | undefined;
  #nextTick: ReturnType<typeof setTimeout> | undefined;

  constructor(start: StartThread, options: StudyOptions) {
    checkKeys(options, ["storage", "name"]);
    if (!isLoaded) initSync({ module: fromBase64(wasm) });
    isLoaded = true;
    const { storage, name = "reversi-rs" } = options;
    const texts = storage && {
      get: (key: string) => storage.getItem(`${name}.${key}`),
      set: (key: string, text: string) => storage.setItem(`${name}.${key}`, text),
    };
    this.#app = new App(texts ?? new Map(), BigInt(seedOf()));
    this.#link = new Link(start, {});
    this.#update();
  }

  /** What to draw now. */
  get view(): View {
    return this.#answer("view") as View;
  }

  /** Calls `draw` now and after every change, until the function that it returns is called. */
  watch(draw: (view: View) => void): () => void {
    this.#watchers.add(draw);
    draw(this.view);
    return () => this.#watchers.delete(draw);
  }

  /** Carries out a command. One that does not apply throws, and changes nothing. */
  apply(command: Command): void {
    this.ask({ apply: command });
  }

  /** Anything else, such as `{ open: text }`, `{ export: "pgn" }` or `"backup"`. */
  ask(request: Request): unknown {
    try {
      return this.#answer(request);
    } finally {
      const kind = typeof request === "string" ? request : Object.keys(request ?? {})[0];
      if (this.#app && !QUESTIONS.includes(kind ?? "")) this.#update();
    }
  }

  /** Settles once the engine has nothing left to do. It rejects if the engine cannot run. */
  async settled(): Promise<View> {
    for (let done: Promise<void> | undefined; done !== this.#job?.done; await done)
      done = this.#job?.done;
    return this.view;
  }

  /** Saves the clocks, and ends its timer and its engine. */
  close(): void {
    clearTimeout(this.#nextTick);
    this.#job?.abort.abort();
    this.#link.close();
    this.#app?.answer('"sync"');
    this.#app?.free();
    this.#app = undefined;
  }

  #answer(request: Request): unknown {
    if (!this.#app) throw coded("closed", new Error("the study is closed"));
    // As in the types, a value that is absent is undefined.
    return JSON.parse(
      this.#app.answer(JSON.stringify(request ?? null)),
      (_, it) => it ?? undefined,
    );
  }

  #update(): void {
    const wait = this.#answer("tick") as number | undefined;
    clearTimeout(this.#nextTick);
    if (wait !== undefined) this.#nextTick = setTimeout(() => this.#update(), wait);
    this.#assign(this.#app?.job());
    const view = this.#watchers.size > 0 && this.view;
    if (view) for (const draw of [...this.#watchers]) draw(view);
  }

  #assign(text: string | undefined): void {
    if (text === this.#job?.text) return;
    this.#job?.abort.abort();
    this.#job = undefined;
    if (text === undefined) return;
    const abort = new AbortController();
    const hear = (reply: string) => {
      this.#app?.receive(reply);
      if (this.#app) this.#update();
    };
    const done = this.#link.ask(`{"task":{"job":${text}}}`, abort.signal, hear).catch((error) => {
      if (!abort.signal.aborted) throw error;
    });
    this.#job = { text, abort, done };
  }
}

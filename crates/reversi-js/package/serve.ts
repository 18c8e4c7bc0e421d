/**
 * The worker's side. It answers the questions in order, and listens for aborts between slices.
 *
 * It is bundled into one text, from which a worker can start under any bundler and on any origin.
 */

import { fromBase64 } from "./base64.js";
import { initSync, Thinker } from "./generated/engine.js";
import type { FromThread, ToThread } from "./messages.js";

const SLICE_MILLISECONDS = 40;

/** Returns what to call with each message. */
export function serve(post: (message: FromThread) => void): (message: ToThread) => void {
  const wanted = new Set<number>();
  let thinker: Thinker;
  let queue = Promise.resolve();

  async function answer(id: number, question: string): Promise<void> {
    try {
      thinker.ask(question);
      while (wanted.has(id)) {
        const [answer, isLast] = [thinker.think(SLICE_MILLISECONDS), !thinker.isBusy];
        if (answer !== undefined || isLast) post({ id, answer, isLast });
        if (isLast) return;
        await new Promise((resolve) => setTimeout(resolve));
      }
    } catch (error) {
      const { message, code = "worker" } = Object(error);
      post({ id, failure: message ?? String(error), code });
    } finally {
      wanted.delete(id);
    }
  }

  return (message) => {
    if ("wasm" in message) {
      initSync({ module: fromBase64(message.wasm) });
      thinker = new Thinker(message.options.tableMegabytes, message.options.book);
    } else if ("abort" in message) {
      wanted.delete(message.id);
    } else {
      wanted.add(message.id);
      queue = queue.then(() => answer(message.id, message.question));
    }
  };
}

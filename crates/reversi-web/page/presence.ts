/** Tells the study when another tab has saved, and when the player comes to this one or leaves. */

import type { View } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { runWaitingWork } from "./save-lock.ts";
import { SAVE_KEY } from "./storage.ts";

const isTimed = ({ clocks }: View) => clocks.some((clock) => clock.is_running);

export function setUpPresence(controls: Controls): void {
  const sync = () => controls.change((study) => study.sync());
  const leave = () => (isTimed(controls.view) || !controls.view.is_saved) && sync();
  const arrive = () =>
    controls.change((study) => {
      study.sync();
      study.takeOver();
    });

  // There is no key when the whole storage was cleared.
  addEventListener("storage", ({ key }) => (key ?? SAVE_KEY) === SAVE_KEY && sync());
  addEventListener("focus", arrive);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", () => {
    leave();
    runWaitingWork();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    // The study of a page that the Back button revives would charge for all the time away.
    if (isTimed(controls.view)) controls.restart();
    else arrive();
  });
}

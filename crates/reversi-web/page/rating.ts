/** Chooses an opponent by its rating, and shows the player's own. */

import { levelRating, type View } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, onClick, setAttributes, setShown, setText } from "./dom.ts";
import { say, t } from "./language.ts";

const dialog = byId("rating-dialog", HTMLDialogElement);
const dial = byId("dial", HTMLInputElement);
const adapts = byId("adapts", HTMLInputElement);

function drawDial(): void {
  dial.disabled = adapts.checked;
  setText("dial-value", adapts.checked ? t("ui-auto-title") : dial.value);
}

function open({ settings, side_game }: View): void {
  setText("play-rated", side_game ? t("ui-use-this-opponent") : t("ui-start-a-new-game"));
  dial.valueAsNumber = settings.rating ?? levelRating(settings.level);
  adapts.checked = settings.adapts;
  drawDial();
  dialog.showModal();
}

export function setUpRatingDialog(controls: Controls): void {
  const [lowest, highest] = [Number(dial.min), Number(dial.max)];
  for (const mark of byId("dial-marks").querySelectorAll("li")) {
    const rating = levelRating(mark.dataset.level ?? "");
    mark.style.setProperty("--place", String((rating - lowest) / (highest - lowest)));
  }
  onClick("rating", () => open(controls.view));
  dialog.addEventListener("input", drawDial);
  onClick("play-rated", async () => {
    await controls.change((study) => study.playRated(adapts.checked ? "auto" : dial.value));
    dialog.close();
    scrollTo(0, 0);
  });
}

export function drawRating({ settings, rating }: View): void {
  const opponent = settings.adapts
    ? t("ui-auto-now", { rating: settings.rating ?? "" })
    : settings.rating;
  setText("rating-summary", String(opponent ?? t("ui-off-title")));
  setShown({ "own-rating": rating });
  setText("unrated", rating && !rating.counts ? say(rating.note) : "");
  if (!rating) return;
  setText("own-points", say(rating.player));
  setText("rated-note", say(rating.note));
  setAttributes(byId("own-rating"), { "data-counts": rating.counts });
}

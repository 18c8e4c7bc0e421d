import { byId, onClick } from "./dom.ts";
import { withStorage } from "./storage.ts";

const THEME_KEY = "reversi.theme";
const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

const systemTheme = () => (systemIsDark.matches ? "dark" : "light");
const theme = () => root.dataset.theme ?? systemTheme();

function drawButtons(): void {
  byId("theme").setAttribute("aria-pressed", String(theme() === "dark"));
  byId("fullscreen").setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
}

/** Choosing the system's own theme goes back to following the system. */
function toggleTheme(): void {
  const chosen = theme() === "dark" ? "light" : "dark";
  if (chosen === systemTheme()) {
    delete root.dataset.theme;
    withStorage((storage) => storage.removeItem(THEME_KEY));
  } else {
    root.dataset.theme = chosen;
    withStorage((storage) => storage.setItem(THEME_KEY, chosen));
  }
  drawButtons();
}

function toggleFullscreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen();
  change.catch(drawButtons);
}

export function setUpAppearance(): void {
  withStorage((storage) => {
    const kept = storage.getItem(THEME_KEY);
    if (kept === "light" || kept === "dark") root.dataset.theme = kept;
  });
  onClick("theme", toggleTheme);
  onClick("fullscreen", toggleFullscreen);
  byId("fullscreen").hidden = !document.fullscreenEnabled;
  systemIsDark.addEventListener("change", drawButtons);
  document.addEventListener("fullscreenchange", drawButtons);
  drawButtons();
}

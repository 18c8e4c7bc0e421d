/** Starts a browser that is installed, for the tests and the tools. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

export const PAGE = new URL("../../../target/web/index.html", import.meta.url);

const NAMES = {
  CHROMIUM: ["chromium", "chromium-browser", "google-chrome", "chrome.exe"],
  FIREFOX: ["firefox-esr", "firefox", "firefox.exe"],
};

function find(browser: keyof typeof NAMES, preferred: string[] = []): string {
  if (!existsSync(PAGE)) throw new Error("there is no page: run `cargo xtask web` first");
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = [...preferred, ...NAMES[browser]].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env[browser] ?? candidates.find(existsSync);
  if (found) return found;
  throw new Error(`there is no ${browser.toLowerCase()} on PATH: install it, or set ${browser}`);
}

const options = (...preferred: string[]) => ({
  executablePath: find("CHROMIUM", preferred),
  args: ["--disable-gpu", "--disable-quic"],
});

export const launch = () => chromium.launch(options());

/** The headless shell is the same engine with no window around it, and opens a page in half the time. */
export const launchForTests = () => chromium.launch(options("chromium-headless-shell"));

/** A browser that keeps its storage in `folder`, as a person's does. */
export const launchProfile = (folder: string) =>
  chromium.launchPersistentContext(folder, { ...options(), reducedMotion: "reduce" });

/** From 1.65 on, Playwright sends a command that Firefox ESR 153 does not know. */
export const launchFirefox = () =>
  firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX"),
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  });

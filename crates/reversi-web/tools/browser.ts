/** Starts the Chromium that is installed, for the tests and the tools. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../../target/web/index.html", import.meta.url);

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("there is no chromium on PATH: install it, or set CHROMIUM");
  return found;
}

function options() {
  if (!existsSync(PAGE)) throw new Error("there is no page: run `cargo xtask web` first");
  return { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] };
}

export const launch = () => chromium.launch(options());

/** A browser that keeps its storage in `folder`, as a person's does. */
export const launchProfile = (folder: string) =>
  chromium.launchPersistentContext(folder, { ...options(), reducedMotion: "reduce" });

/** The folder for a static host: the page, and what a browser needs to install it. */

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";

const FELT = [0x20, 0x7a, 0x58];
const THEME = `#${Buffer.from(FELT).toString("hex")}`;
const ICON_SIZES = [192, 512];

export const INSTALL_TAGS = [
  '<link rel="manifest" href="manifest.webmanifest">',
  '<link rel="apple-touch-icon" href="icon-192.png">',
  `<meta name="theme-color" content="${THEME}">`,
].join("\n");

const MANIFEST = {
  name: "Reversi",
  start_url: ".",
  display: "standalone",
  background_color: THEME,
  theme_color: THEME,
  icons: ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  })),
};

/** A disc that is half black and half white, small enough for a phone to crop it to a circle. */
function icon(size: number): Buffer {
  const image = new PNG({ width: size, height: size });
  for (let at = 0; at < size * size; at++) {
    const [x, y] = [(at % size) - (size - 1) / 2, Math.floor(at / size) - (size - 1) / 2];
    const cover = Math.min(Math.max(0.32 * size - Math.hypot(x, y) + 0.5, 0), 1);
    const disc = x < 0 ? 0x11 : 0xff;
    image.data.set([...FELT.map((felt) => felt + cover * (disc - felt)), 0xff], 4 * at);
  }
  return PNG.sync.write(image);
}

export function writeSite(folder: string, page: string, serviceWorker: string): void {
  const files = new Map<string, string | Buffer>([
    ["index.html", page],
    ["manifest.webmanifest", JSON.stringify(MANIFEST, null, 2)],
    ...ICON_SIZES.map((size) => [`icon-${size}.png`, icon(size)] as const),
  ]);
  // A browser looks for an update by comparing the worker's bytes.
  const hash = [...files.values()].reduce((all, it) => all.update(it), createHash("sha256"));
  const site = { version: hash.digest("hex").slice(0, 16), files: [...files.keys()] };
  files.set("service-worker.js", `const SITE = ${JSON.stringify(site)};\n${serviceWorker}`);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, name), content);
}

/** Puts the page, its styles and both WebAssembly modules into one file: `bundle.ts FILE SITE`. */

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { INSTALL_TAGS, writeSite } from "./site.ts";

/** The oldest browsers with all that the page uses, of which `light-dark()` is the newest. */
const BROWSERS = ["chrome123", "firefox121", "safari17.5"];

const read = (path: string) => readFileSync(path, "utf8");

function compile(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: BROWSERS,
    loader: { ".woff2": "dataurl" },
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

const inert = (id: string, text: string) => `<script type="text/plain" id="${id}">${text}</script>`;

const wasm = (module: string) => readFileSync(`generated/${module}_bg.wasm`);

const digest = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const script = compile("page/main.ts");
const style = compile("page/styles/main.css");
const fontLicence = read("node_modules/@fontsource-variable/figtree/LICENSE");

// The browser itself then refuses every request, and every script but ours.
const policy = (isSite: boolean) =>
  [
    "default-src 'none'",
    `script-src ${digest(script)} 'wasm-unsafe-eval'`,
    `style-src ${digest(style)}`,
    `worker-src blob:${isSite ? " 'self'" : ""}`,
    `img-src data:${isSite ? " 'self'" : ""}`,
    `manifest-src ${isSite ? "'self'" : "'none'"}`,
    "font-src data:",
    "base-uri 'none'",
  ].join("; ");

const slots: Record<string, string> = {
  style: `<style>${style}</style>`,
  icons: read("page/icons.svg"),
  dialogs: read("page/dialogs.html"),
  // The engine follows the script, so that play starts while it is still arriving.
  scripts: [
    inert("study-wasm", wasm("study").toString("base64")),
    `<script>${script}</script>`,
    inert("engine-worker", compile("worker/main.ts")),
    inert("engine-wasm", gzipSync(wasm("engine"), { level: 9 }).toString("base64")),
    inert("font-licence", fontLicence),
    inert("idb-licence", read("node_modules/idb/LICENSE")),
  ].join("\n"),
};

function page(isSite: boolean): string {
  const all: Record<string, string> = {
    ...slots,
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy(isSite)}">`,
    install: isSite ? INSTALL_TAGS : "",
  };
  return read("page/index.html").replace(/<!--slot:(\w+)-->/g, (_, name: string) => {
    const content = all[name];
    if (content === undefined) throw new Error(`page/index.html has an unknown slot: ${name}`);
    return content;
  });
}

const [file, site] = process.argv.slice(2);
if (file === undefined || site === undefined) throw new Error("usage: bundle.ts FILE SITE");
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, page(false));
writeSite(site, page(true), compile("worker/offline.ts"));

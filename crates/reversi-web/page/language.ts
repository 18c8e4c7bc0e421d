/** The page's language. The catalogues are in the study's WebAssembly. */

import * as wasm from "../generated/study.js";
import { capitalised } from "./dom.ts";

/** Such as `{ui-undo}`. A name, such as `{name-black}`, gets a capital. */
const PLACEHOLDER = /\{((?:ui|name)-[\w-]+)\}/g;

/** The texts and the attributes of the HTML that have placeholders, as they were written. */
let templates: [Node, string][] | undefined;
let changes = 0;

export const languageTag = () => document.documentElement.lang;

export const grouped = (count: number) => count.toLocaleString(languageTag());

/** A message by its id. A number is also there with its thousands grouped, as `$count-grouped`. */
export function t(id: string, parameters: Record<string, string | number> = {}): string {
  const forms = Object.entries(parameters).flatMap(([name, value]) =>
    typeof value === "number" ? [[`${name}-grouped`, grouped(value)]] : [],
  );
  return wasm.text(id, JSON.stringify({ ...parameters, ...Object.fromEntries(forms) }));
}

/** A message or a reason in one of the study's views. */
export const say = (message: { text: string } | undefined) =>
  message ? (wasm.say(JSON.stringify(message, (_, it) => it ?? null)) ?? message.text) : "";

/** Translates the name of a colour, a level, a grade, a board or an opening. */
export const nameOf = (english: string | undefined) => wasm.nameOf(english ?? "");

/** A library's message, which is in lower case and has no stop, as a sentence. */
export const sentence = (message: string) => t("ui-sentence", { text: capitalised(message) });

const joining = (id: string) => (parts: unknown[]) =>
  parts
    .filter((part) => typeof part === "string" && part !== "")
    .reduce<string>(
      (first, second) => (first ? t(id, { first, second: `${second}` }) : `${second}`),
      "",
    );

/** Each joins those of its parts that are texts. */
export const [phrases, sentences] = [joining("join-comma"), joining("join-sentences")];

export const decimal = (number: number, digits: number) =>
  number.toLocaleString(languageTag(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    roundingMode: "halfEven",
  });

/** It changes when `subject` does, or the language, and so tells when to draw again. */
export const fingerprint = (subject: unknown) => JSON.stringify([changes, subject]);

function findTemplates(): [Node, string][] {
  const nodes = [...document.body.querySelectorAll(":not(script)")].flatMap((element) => [
    ...element.attributes,
    ...element.childNodes,
  ]);
  return nodes.flatMap((node) =>
    node.nodeValue?.match(PLACEHOLDER) ? [[node, node.nodeValue]] : [],
  );
}

/** Fills the HTML's placeholders from the catalogue that is now in use, whose tag this is. */
export function translatePage(tag: string): void {
  changes++;
  document.documentElement.lang = tag;
  document.title = t("ui-reversi");
  templates ??= findTemplates();
  const text = (_: string, id: string) => (id.startsWith("name-") ? capitalised(t(id)) : t(id));
  for (const [node, template] of templates) node.nodeValue = template.replace(PLACEHOLDER, text);
}

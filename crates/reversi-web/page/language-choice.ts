/** Which language to speak: the one that was chosen, or else the browser's. */

import { languages, loadCatalogue, useLocales } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, create } from "./dom.ts";
import { bytesOf } from "./files.ts";
import { t, translatePage } from "./language.ts";
import { messageOf, showNotice } from "./notice.ts";
import { stored, withStorage } from "./storage.ts";

const LANGUAGE_KEY = "reversi.language";

const choice = byId("language", HTMLSelectElement);

function speak(tag: string): void {
  translatePage(tag);
  choice.value = tag;
}

export function chooseLanguage(): void {
  choice.append(
    ...languages().map(([value, name]) => create("option", { value, lang: value }, name)),
  );
  speak(useLocales([stored(LANGUAGE_KEY) ?? "", ...navigator.languages]));
}

export function setUpLanguageChoice(controls: Controls): void {
  choice.addEventListener("change", () => {
    withStorage((storage) => storage.setItem(LANGUAGE_KEY, choice.value));
    speak(useLocales([choice.value]));
    controls.change(() => {});
  });
}

export const isCatalogue = (file: File) => /\.ftl$/i.test(file.name);

/** For a translator: speaks a catalogue's language until the page is loaded again. */
export async function tryCatalogue(controls: Controls, file: File): Promise<void> {
  try {
    speak(loadCatalogue(new TextDecoder().decode(await bytesOf(file))));
    await controls.change(() => {});
  } catch (error) {
    showNotice(t("ui-cannot-open", { path: file.name, cause: messageOf(error) }));
  }
}

/** What the other entry points say, in English, Japanese, French or a language of your own. */

import { fromBase64 } from "./base64.js";
import { badType } from "./errors.js";
import { initSync, Messages } from "./generated/languages.js";
import wasm from "./generated/languages-wasm.js";

initSync({ module: fromBase64(wasm) });

/** The messages of one language. */
export class Catalogue {
  #messages: Messages;

  /** Takes the first of these locales that is shipped, or else English. */
  constructor(...locales: string[]) {
    this.#messages = new Messages(locales.map(String));
  }

  /** Reads a catalogue of your own, in Fluent's syntax. What it lacks is said in English. */
  static parse(source: string): Catalogue {
    const catalogue = new Catalogue();
    catalogue.#messages = Messages.parse(String(source));
    return catalogue;
  }

  /** Its language, such as `"ja"`. */
  get tag(): string {
    return this.#messages.tag();
  }

  /** A hint, a reason, a comment, any message in a study's view, or an error that a study threw. */
  say(message: { text: string } | Error): string {
    const said = this.#messages.say(JSON.stringify(message ?? null, (_, it) => it ?? null));
    if (said !== undefined) return said;
    if (message instanceof Error) return message.message;
    throw badType("expected a hint, a reason or a message");
  }

  /** Translates the name of a colour, a level, a grade, a board or an opening. */
  name(english: string): string {
    return this.#messages.name(String(english));
  }

  /** Any message by its id in the catalogue. */
  text(id: string, parameters: Record<string, string | number> = {}): string {
    return this.#messages.text(String(id), JSON.stringify(parameters));
  }
}

/** Dates in the player's own time zone and manner. They come as `2026-03-01T18:30:00Z`. */

import { languageTag, t } from "./language.ts";

/** A format takes milliseconds to make, so each is made once, and not before it is needed. */
function writer(options: Intl.DateTimeFormatOptions): (date: string | undefined) => string {
  const formats = new Map<string, Intl.DateTimeFormat>();
  return (date) => {
    // The browser's own variety of the language knows whether the day or the month comes first.
    const locale = navigator.languages.find((it) => it.startsWith(languageTag())) ?? languageTag();
    const format = formats.get(locale) ?? new Intl.DateTimeFormat(locale, options);
    formats.set(locale, format);
    return date ? format.format(new Date(date)) : t("ui-date-unknown");
  };
}

export const localDay = writer({ dateStyle: "medium" });
export const localTime = writer({ dateStyle: "medium", timeStyle: "short" });

/** Such as `2026-03-01`, for a file's name. */
export function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

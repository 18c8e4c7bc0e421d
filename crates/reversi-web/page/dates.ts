/** Dates in the player's own time zone and manner. They come as `2026-03-01T18:30:00Z`. */

/** A format takes milliseconds to make, so each is made once, and not before it is needed. */
function writer(options: Intl.DateTimeFormatOptions): (date: string | undefined) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (date) => {
    format ??= new Intl.DateTimeFormat(undefined, options);
    return date ? format.format(new Date(date)) : "Date unknown";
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

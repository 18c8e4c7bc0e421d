import { byId, create, setShown } from "./dom.ts";
import { download } from "./download.ts";
import { t } from "./language.ts";
import { SAVE_KEY, stored, withStorage } from "./storage.ts";

const fileName = (key: string) => `${key.replaceAll(".", "-")}.json`;

export function downloadDamaged(key: string): void {
  download(new File([stored(key) ?? ""], fileName(key)));
}

/** Lists the copies that were kept, which outlast the notice that told of them. */
export function drawDamagedSaves(): void {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  const kept = keys.filter((key) => key.startsWith(`${SAVE_KEY}.damaged-`));
  kept.sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
  const buttons = kept.map((key) => {
    const button = create(
      "button",
      { type: "button" },
      t("ui-download-named", { name: key.split(".").at(-1) ?? "" }),
    );
    button.addEventListener("click", () => downloadDamaged(key));
    return button;
  });
  byId("damaged-list").replaceChildren(...buttons);
  setShown({ damaged: kept.length > 0 });
}

/** Photographs each view at four sizes, light and dark: `screenshots.ts [--language TAG] [VIEW...]`. */

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { launch, PAGE } from "./browser.ts";
import { Player } from "./player.ts";
import { translate, VIEWS } from "./views.ts";

const SCREENS = {
  desktop: { viewport: { width: 1200, height: 700 } },
  phone: { viewport: { width: 375, height: 812 }, isMobile: true, hasTouch: true },
  narrow: { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true },
  sideways: { viewport: { width: 568, height: 320 }, isMobile: true, hasTouch: true },
};

const { values, positionals: wanted } = parseArgs({
  options: { language: { type: "string", default: "en" } },
  allowPositionals: true,
});
const browser = await launch();
for (const [view, reach] of Object.entries(VIEWS)) {
  if (wanted.length > 0 && !wanted.includes(view)) continue;
  for (const [screen, options] of Object.entries(SCREENS)) {
    const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
    page.setDefaultTimeout(120_000);
    const player = new Player(page);
    await player.open(PAGE.href);
    await reach(player);
    if (values.language !== "en") await translate(player, values.language);
    await page.mouse.move(0, 0);
    for (const colorScheme of ["light", "dark"] as const) {
      const path = fileURLToPath(
        new URL(`screenshots/${values.language}/${view}-${screen}-${colorScheme}.png`, PAGE),
      );
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path });
      console.log(path);
    }
    await page.close();
  }
}
await browser.close();

import type { Page } from "playwright-core";
import { PAGE } from "./browser.ts";

/** From the start of navigation to the frame that shows a disc placed by the earliest click. */
export async function firstClick(page: Page): Promise<number> {
  await page.addInitScript(`
    window.firstClick = new Promise((resolve) => {
      const timer = setInterval(() => {
        const square = document.getElementById("d3");
        if (!square) return;
        clearInterval(timer);
        new MutationObserver(() => {
          if (square.dataset.disc) requestAnimationFrame(() => resolve(performance.now()));
        }).observe(square, { attributes: true });
        square.click();
      });
    });`);
  await page.goto(PAGE.href);
  return page.evaluate<number>("firstClick");
}

import type { Page } from "playwright-core";

export const squaresOf = (transcript: string) => transcript.match(/[a-h][1-8]/g) ?? [];

/** Plays through the page, as a person does, and sees only what the page says. */
export class Player {
  constructor(readonly page: Page) {}

  async open(url: string): Promise<void> {
    await this.page.goto(url, { waitUntil: "commit" });
    await this.page.waitForSelector("[role=grid]");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.waitForSelector("[role=grid]");
  }

  press(button: string): Promise<void> {
    const within = "dialog[open] button, body:not(:has(dialog[open])) button";
    const named = this.page.getByRole("button", { name: button, exact: true });
    return named.and(this.page.locator(within)).click();
  }

  choose(option: string): Promise<void> {
    return this.page.getByRole("radio", { name: option }).check();
  }

  /** Opens a game through the dialog. */
  async paste(text: string): Promise<void> {
    await this.press("Open");
    await this.page.getByLabel("Game or board").fill(text);
    await this.press("Open");
  }

  text(selector: string): Promise<string> {
    return this.page.locator(selector).innerText();
  }

  /** Waits until the element's text matches. */
  async sees(selector: string, text: string | RegExp): Promise<void> {
    try {
      await this.page.locator(selector, { hasText: text }).first().waitFor();
    } catch (cause) {
      const found = await this.page.locator(selector).allTextContents();
      throw new Error(`${selector} never showed ${text}; it has ${found}`, { cause });
    }
  }

  /** Each square's label, from a1 to h8. */
  labels(): Promise<string[]> {
    return this.page.$$eval("[role=gridcell]", (cells) => cells.map((cell) => `${cell.ariaLabel}`));
  }

  /** The squares whose label has this fact, such as "white" or "legal move". */
  async squares(fact: string): Promise<string[]> {
    const labels = (await this.labels()).filter((label) => label.split(", ").includes(fact));
    return labels.map((label) => label.slice(0, 2));
  }

  async click(square: string): Promise<void> {
    const centre = await this.page.$eval(`#${square}`, (cell) => {
      cell.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    await this.page.mouse.click(centre.x, centre.y);
  }

  /** Clicks both sides' moves. */
  async clickAll(transcript: string): Promise<void> {
    for (const square of squaresOf(transcript)) await this.click(square);
  }

  /** Waits for the engine to finish with the computer's move or the hint. */
  async turn(): Promise<void> {
    await this.page.waitForFunction(() => !document.querySelector("[data-thinking]"));
  }

  /** Plays the first legal square until the game ends or `limit` are played, and returns them. */
  async playOn(move = (square: string) => this.click(square), limit = 60): Promise<string[]> {
    const played: string[] = [];
    for (;;) {
      await this.turn();
      const [square] = await this.squares("legal move");
      if (square === undefined || played.length === limit) return played;
      await move(square);
      played.push(square);
    }
  }
}

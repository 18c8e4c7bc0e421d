import type { Page } from "playwright-core";

export const squaresOf = (transcript: string) => transcript.match(/[a-h][1-8]/g) ?? [];

/** Plays through the page, as a person does, and sees only what the page says. */
export class Player {
  constructor(readonly page: Page) {}

  async open(url: string): Promise<void> {
    await this.page.goto(url, { waitUntil: "commit" });
    await this.page.waitForSelector("[role=grid]");
    await this.settled();
  }

  /** Waits until the page has dealt with all input so far, by queueing for the save's lock. */
  async settled(): Promise<void> {
    await this.page.evaluate(() => navigator.locks?.request("reversi.save", () => {}));
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.waitForSelector("[role=grid]");
    await this.settled();
  }

  async press(button: string): Promise<void> {
    const within = "dialog[open] button, body:not(:has(dialog[open])) button";
    const named = this.page.getByRole("button", { name: button, exact: true });
    await named.and(this.page.locator(within)).click();
    await this.settled();
  }

  async choose(option: string): Promise<void> {
    await this.page.getByRole("radio", { name: option }).click();
    await this.settled();
  }

  /** Opens a game through the dialog. */
  async paste(text: string): Promise<void> {
    await this.press("Open");
    await this.page.getByLabel("Game or board").fill(text);
    await this.press("Open");
  }

  /** Opens a game, has it reviewed, and goes to its first side's worst move. */
  async reviewWorstMove(text: string): Promise<void> {
    await this.paste(text);
    await this.press("Review");
    await this.page.locator("#moments button").first().click();
    await this.settled();
  }

  /** Writes on the last move on the board. */
  async comment(text: string, mark = ""): Promise<void> {
    await this.press("Comment");
    await this.page.getByLabel("Your comment").fill(text);
    await this.page.getByLabel("Mark").selectOption(mark);
    await this.press("Save");
  }

  async text(selector: string): Promise<string> {
    await this.settled();
    return this.page.locator(selector).innerText();
  }

  /** Starts a new game through the dialog, with one of its starts and one of its clocks. */
  async startWith(start: string, clock = "off"): Promise<void> {
    await this.page.getByRole("button", { name: "Start and clock" }).click();
    await this.page.getByLabel("Start", { exact: true }).selectOption(start);
    await this.page.getByLabel("Clock", { exact: true }).selectOption(clock);
    await this.press("Start a new game");
  }

  async playVariant(board: string, goal: string): Promise<void> {
    await this.page.getByRole("button", { name: "Board and goal" }).click();
    for (const option of [board, goal]) await this.choose(option);
    await this.press("Start a new game");
  }

  async drill(opening: string, color: string): Promise<void> {
    await this.press("Drill");
    await this.page.getByLabel("Practise", { exact: true }).selectOption(opening);
    await this.page.locator("#drill-color").getByLabel(color).click();
    await this.press("Start the drill");
  }

  /** Has the explorer read files with these names and contents. */
  async explore(files: Record<string, string | Buffer>): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.locator("#choose-database").click();
    const file = ([name, content]: [string, string | Buffer]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    });
    await (await chooser).setFiles(Object.entries(files).map(file));
    await this.sees("#explorer-scope", "game");
  }

  /** `rating` is a number, or "auto". */
  async playRated(rating: string): Promise<void> {
    await this.page.locator("#rating").click();
    await this.page.getByLabel("Adapt to me").setChecked(rating === "auto");
    if (rating !== "auto") await this.page.getByRole("slider", { name: "rating" }).fill(rating);
    await this.press("Start a new game");
  }

  /** Chooses a file to import, in the dialog "Your data". */
  async importBackup(content: string | Buffer): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Import a backup");
    const file = { name: "backup.json", mimeType: "text/plain", buffer: Buffer.from(content) };
    await (await chooser).setFiles(file);
    await this.sees("#data-status, #data-fault", /./);
  }

  /** Puts these moves in the save, as if they had been played here. */
  async resume(transcript: string): Promise<void> {
    await this.settled();
    await this.page.evaluate((transcript) => {
      const save = JSON.parse(localStorage["reversi.save"]);
      localStorage["reversi.save"] = JSON.stringify({
        ...save,
        game: { ...save.game, transcript },
      });
    }, transcript);
    await this.reload();
  }

  async resign(): Promise<void> {
    await this.press("Resign");
    await this.press("Resign");
    await this.sees("#end-dialog[open]", "resigned");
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
  async labels(): Promise<string[]> {
    await this.settled();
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
    await this.settled();
  }

  /** Clicks both sides' moves. */
  async clickAll(transcript: string): Promise<void> {
    for (const square of squaresOf(transcript)) await this.click(square);
  }

  /** Waits for the engine to finish with the computer's move or the hint. */
  async turn(): Promise<void> {
    await this.settled();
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

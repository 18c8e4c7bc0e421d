import { type Choice, checkIsObject, type Subject } from "./arguments.js";
import { type Abortable, Link, type StartThread } from "./link.js";
import type { EngineOptions, Limits, PuzzleOptions, Question, ReviewOptions } from "./questions.js";
import * as questions from "./questions.js";
import type { BookMove, Hint, Likelihood, Puzzle, Report, Review } from "./results.js";

/** An engine on a thread of its own, which answers one question at a time. */
export class RemoteEngine {
  readonly #link: Link;

  constructor(start: StartThread, options: EngineOptions) {
    questions.checkEngineOptions(options);
    this.#link = new Link(start, { ...options });
  }

  /** The square that the computer would play. It is an error if the game is over. */
  choose(game: Subject, choice: Choice & Abortable = {}): Promise<string> {
    return this.#ask(choice, (rest) => questions.choose(game, rest));
  }

  /** The best move within the limits. */
  search(game: Subject, limits: Limits & Abortable = {}): Promise<Report> {
    return this.#ask(limits, (rest) => questions.search(game, "search", rest));
  }

  /** A score for every legal move. */
  analyze(game: Subject, limits: Limits & Abortable = {}): Promise<Report> {
    return this.#ask(limits, (rest) => questions.search(game, "analyze", rest));
  }

  /** The exact score. This takes seconds with 22 empty squares, and doubles with each further one. */
  solve(game: Subject, options: Abortable = {}): Promise<Report> {
    return this.#ask(options, (rest) => questions.solve(game, rest));
  }

  /** A good move with its reasons, found in a moment. */
  hint(game: Subject, options: Abortable = {}): Promise<Hint> {
    return this.#ask(options, (rest) => questions.hint(game, rest));
  }

  /** The moves of the opening book, the best first. */
  book(game: Subject, options: Abortable = {}): Promise<BookMove[]> {
    return this.#ask(options, (rest) => questions.book(game, rest));
  }

  /** The chance that a player of this rating plays each move, the likeliest first. */
  likelihoods(game: Subject, rating: number, options: Abortable = {}): Promise<Likelihood[]> {
    return this.#ask(options, (rest) => questions.likelihoods(game, rating, rest));
  }

  /** Grades and explains every move. At the usual depth it takes a few seconds. */
  review(game: Subject, options: ReviewOptions & Abortable = {}): Promise<Review> {
    return this.#ask(options, (rest) => questions.review(game, rest));
  }

  /** A new puzzle, unless none turns up from that start. */
  puzzle(options: PuzzleOptions & Abortable = {}): Promise<Puzzle | undefined> {
    return this.#ask(options, (rest) => questions.puzzle(rest));
  }

  /** The puzzles that came up in a game's ending. */
  puzzlesIn(game: Subject, options: Abortable = {}): Promise<Puzzle[]> {
    return this.#ask(options, (rest) => questions.puzzlesIn(game, rest));
  }

  /** Ends the worker, and rejects whatever it has not answered. */
  close(): void {
    this.#link.close();
  }

  async #ask<Options extends Abortable, Answer>(
    options: Options,
    toQuestion: (rest: Omit<Options, "signal">) => Question<Answer>,
  ): Promise<Answer> {
    checkIsObject(options);
    const { signal, ...rest } = options;
    const [question, read] = toQuestion(rest);
    let answer = "";
    await this.#link.ask(question, signal, (last) => {
      answer = last;
    });
    return read(answer);
  }
}

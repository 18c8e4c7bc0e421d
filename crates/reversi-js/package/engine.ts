import type { Choice, Subject } from "./arguments.js";
import { fromBase64 } from "./base64.js";
import { coded } from "./errors.js";
import { initSync, Thinker } from "./generated/engine.js";
import wasm from "./generated/engine-wasm.js";
import type { EngineOptions, Limits, PuzzleOptions, Question, ReviewOptions } from "./questions.js";
import * as questions from "./questions.js";
import { Recent } from "./recent.js";
import type { BookMove, Hint, Likelihood, Puzzle, Report, Review } from "./results.js";

const SLICE_MILLISECONDS = 1000;

const idle = new Recent();
let isLoaded = false;

/**
 * The computer player. It remembers its searches, so keep one for a whole game. Only the four
 * engines that were used last keep that memory, so an engine need not be closed.
 *
 * Each call keeps the thread until it is done. In a page, use `reversi-rs/worker` for Master and
 * for long searches.
 */
export class Engine {
  readonly #options: EngineOptions;
  #thinker: Thinker | undefined;
  #isClosed = false;

  constructor(options: EngineOptions = {}) {
    questions.checkEngineOptions(options);
    this.#options = { ...options };
  }

  /** The square that the computer would play. It is an error if the game is over. */
  choose(game: Subject, choice: Choice = {}): string {
    return this.#answer(questions.choose(game, choice));
  }

  /** The best move within the limits. */
  search(game: Subject, limits: Limits = {}): Report {
    return this.#answer(questions.search(game, "search", limits));
  }

  /** A score for every legal move. */
  analyze(game: Subject, limits: Limits = {}): Report {
    return this.#answer(questions.search(game, "analyze", limits));
  }

  /** The exact score. This takes seconds with 22 empty squares, and doubles with each further one. */
  solve(game: Subject, options: Record<string, never> = {}): Report {
    return this.#answer(questions.solve(game, options));
  }

  /** A good move with its reasons, found in a moment. */
  hint(game: Subject, options: Record<string, never> = {}): Hint {
    return this.#answer(questions.hint(game, options));
  }

  /** The moves of the opening book, the best first. */
  book(game: Subject, options: Record<string, never> = {}): BookMove[] {
    return this.#answer(questions.book(game, options));
  }

  /** The chance that a player of this rating plays each move, the likeliest first. */
  likelihoods(game: Subject, rating: number, options: Record<string, never> = {}): Likelihood[] {
    return this.#answer(questions.likelihoods(game, rating, options));
  }

  /** Grades and explains every move. At the usual depth it takes a few seconds. */
  review(game: Subject, options: ReviewOptions = {}): Review {
    return this.#answer(questions.review(game, options));
  }

  /** A new puzzle, unless none turns up from that start. */
  puzzle(options: PuzzleOptions = {}): Puzzle | undefined {
    return this.#answer(questions.puzzle(options));
  }

  /** The puzzles that came up in a game's ending. */
  puzzlesIn(game: Subject, options: Record<string, never> = {}): Puzzle[] {
    return this.#answer(questions.puzzlesIn(game, options));
  }

  /** Frees its table now. */
  close(): void {
    this.#isClosed = true;
    this.#release();
  }

  readonly #release = () => {
    this.#thinker?.free();
    this.#thinker = undefined;
  };

  #answer<Answer>([question, read]: Question<Answer>): Answer {
    if (this.#isClosed) throw coded("closed", new Error("the engine is closed"));
    // The weights are unpacked when they are first needed.
    if (!isLoaded) initSync({ module: fromBase64(wasm) });
    isLoaded = true;
    idle.add(this.#release);
    this.#thinker ??= new Thinker(this.#options.tableMegabytes, this.#options.book);
    this.#thinker.ask(question);
    for (;;) {
      const answer = this.#thinker.think(SLICE_MILLISECONDS);
      if (answer !== undefined) return read(answer);
    }
  }
}

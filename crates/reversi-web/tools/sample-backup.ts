/** Backups of made-up games, which are the quick way to a long history. */

import { randomGame } from "./naive-game.ts";

const LEVELS = ["easy", "medium", "hard", "expert", "master"];
/** 2025-01-01T18:30:00Z. */
const FIRST_TIME = 1_735_756_200;
const SECONDS_APART = 3600;
/** Games repeat after this many, as making one up takes far longer than reading it. */
const DISTINCT_GAMES = 500;

const transcripts: string[] = [];

const idOf = (number: number) => number.toString(16).padStart(16, "0");

function settingsOf(number: number) {
  const color = number % 2 ? "black" : "white";
  const level = LEVELS[number % LEVELS.length];
  return { opponent: "computer", level, color, show_legal_moves: true };
}

function entriesOf(number: number, isReviewed: boolean): object[] {
  const [id, kind] = [idOf(number), number % DISTINCT_GAMES];
  transcripts[kind] ??= randomGame(kind);
  const game = {
    id,
    time: FIRST_TIME + (number - 1) * SECONDS_APART,
    settings: settingsOf(number),
    seed: Number.MAX_SAFE_INTEGER - number,
    transcript: transcripts[kind],
    in_tally: true,
  };
  const accuracy = { id, percent: 55 + ((number * 37) % 23) + Math.floor((number % 100) / 5) };
  return isReviewed ? [{ game }, { accuracy }] : [{ game }];
}

/** The games numbered from `first` to `last`, an hour apart, with accuracies if `areReviewed`. */
export function sampleBackup(first: number, last: number, areReviewed = true): string {
  const numbers = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return JSON.stringify({
    version: 2,
    settings: settingsOf(1),
    game: { id: idOf(0), seed: 1, transcript: "", undone: "", counted: false },
    tally: {},
    counted_games: [],
    history: numbers.flatMap((number) => entriesOf(number, areReviewed)),
  });
}

/** So many studies, each a whole game with a comment. */
export function sampleStudies(count: number): string {
  const history = Array.from({ length: count }, (_, index) => ({
    study: {
      label: { id: idOf(index), revision: 1, time: FIRST_TIME + index },
      record: { game: randomGame(index % 50), tags: { comment: `Made-up study ${index + 1}.` } },
    },
  }));
  return JSON.stringify({ ...JSON.parse(sampleBackup(1, 0)), version: 3, history });
}

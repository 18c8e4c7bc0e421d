import json
import secrets
from dataclasses import dataclass

from . import _native
from ._clock import Clock
from ._language import Catalogue
from ._native import Game, Position, Record
from ._review import Reason, Review
from ._types import Difficulty, Level, Subject


@dataclass(frozen=True)
class ScoredMove:
    """A move, its score for the side that plays it, and the expected play from it on."""

    move: str
    score: float
    exact: bool
    line: tuple[str, ...]


@dataclass(frozen=True)
class Report:
    """What a search found. `moves` is best first, and is empty if the game is over."""

    score: float
    exact: bool
    depth: int
    nodes: int
    moves: tuple[ScoredMove, ...]

    @property
    def move(self) -> str | None:
        """The best move, which is `"pass"` for a side with no legal move."""
        return self.moves[0].move if self.moves else None

    @property
    def line(self) -> tuple[str, ...]:
        """The expected play, with its passes."""
        return self.moves[0].line if self.moves else ()


@dataclass(frozen=True)
class Hint:
    """A suggested move. `text` names the move and gives the reason, as in `h8 takes a corner`."""

    move: str
    text: str
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class Puzzle:
    """An endgame in which only `move` wins, by `score` discs and along `line`."""

    position: Position
    move: str
    score: int
    line: list[str]
    difficulty: Difficulty


class Engine:
    """The computer player. It remembers its searches, so keep one for a whole game.

    Each call takes a `Game`, a `Position`, a `Record` or a transcript.
    Its searches release the GIL, and Ctrl-C or a `Cancel` stops them. A pickled or forked engine
    keeps only its options.
    """

    def __init__(self, *, threads: int = 1, table_megabytes: int = 32, book: bool = True) -> None:
        self.__setstate__((threads, table_megabytes, book))

    def choose(
        self,
        game: Subject,
        *,
        level: Level | None = None,
        rating: int | None = None,
        seed: int | None = None,
        seconds: float | None = None,
        clock: Clock | None = None,
    ) -> str:
        """The move of a level, or of a person with a rating from 400 to 2800.

        With neither, the level is Master, which takes a second unless `seconds` is given. It takes
        less if its `clock` runs low. Below Master, the same `seed` always gives the same move.
        Without a seed, each call draws its own.
        """
        if level is not None and rating is not None:
            raise ValueError("give a level or a rating, and not both")
        seed = secrets.randbits(64) if seed is None else seed
        times = None if clock is None else (clock.remaining, clock.increment)
        name = "master" if level is None else level
        return self._engine.choose(game, name, rating, seed, seconds, times)

    def search(
        self,
        game: Subject,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
    ) -> Report:
        """The best move within the limits. With none, it looks 14 moves ahead, and solves the
        last 18 empty squares.
        """
        return _report(self._engine.search(game, depth, nodes, seconds, False))

    def analyze(
        self,
        game: Subject,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
    ) -> Report:
        """Like `search`, with a score for every legal move."""
        return _report(self._engine.search(game, depth, nodes, seconds, True))

    def solve(self, game: Subject, *, all_moves: bool = False) -> Report:
        """The exact score, and perfect play to the end.

        This takes about a second with 22 empty squares, and more than doubles with each further one.
        """
        return _report(self._engine.solve(game, all_moves))

    def hint(self, game: Subject) -> Hint:
        """A good move, found in a moment."""
        move, text, reasons = json.loads(self._engine.hint(game))
        return Hint(move, text, tuple(Reason._of(*it) for it in reasons))

    def evaluate(self, game: Subject) -> float:
        """The score of a position with no search at all."""
        return self._engine.evaluate(game)

    def likelihoods(self, game: Subject, rating: int) -> dict[str, float]:
        """The chance that a player of this rating plays each move, the likeliest first."""
        return dict(self._engine.likelihoods(game, rating))

    def review(
        self,
        game: Game | Record | str,
        *,
        depth: int | None = None,
        rating: int | None = None,
        language: Catalogue | None = None,
    ) -> Review:
        """Grades and explains every move. At the usual depth of 10 it takes a second or two.

        Its remarks say how often players of this `rating` would make each error. Its table and
        its page are in this `language`.
        """
        record = game if isinstance(game, Record) else Record(game)
        catalogue = (language or Catalogue())._native
        return Review._from_native(*self._engine.review(record, depth, rating, catalogue))

    def puzzle(
        self, *, difficulty: Difficulty | None = None, seed: int | None = None, start: Subject = ""
    ) -> Puzzle | None:
        """A new puzzle from a game that follows `start`, unless none turns up."""
        found = self._engine.puzzle(
            start, difficulty, secrets.randbits(64) if seed is None else seed
        )
        return None if found is None else Puzzle(*found)

    def puzzles_in(self, game: Subject) -> list[Puzzle]:
        """The puzzles that came up in a game's ending."""
        return [Puzzle(*it) for it in self._engine.puzzles_in(Game(game))]

    def clear(self) -> None:
        """Forgets every earlier search."""
        self._engine.clear()

    def __getstate__(self) -> tuple[int, int, bool]:
        return self._options

    def __setstate__(self, options: tuple[int, int, bool]) -> None:
        self._options, self._own = options, _native.Engine(*options)

    @property
    def _engine(self) -> _native.Engine:
        if self._own.is_forked():
            self.__setstate__(self._options)
        return self._own

    def __repr__(self) -> str:
        return "Engine(threads={}, table_megabytes={}, book={})".format(*self._options)


def _report(text: str) -> Report:
    data = json.loads(text)
    moves = (
        ScoredMove(it["line"][0], it["score"], it["exact"], tuple(it["line"]))
        for it in data["moves"]
    )
    return Report(data["score"], data["exact"], data["depth"], data["nodes"], tuple(moves))
